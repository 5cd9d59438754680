#include "workers/connection/address.h"

#include "workers/core/text.h"

namespace jetwright {

Address Address::filledFrom(const Address& stored) const
{
    Address filled = *this;
    for (const auto field : {&Address::target, &Address::identityFile, &Address::knownHostsFile}) {
        if ((filled.*field).isEmpty()) {
            filled.*field = stored.*field;
        }
    }
    filled.acceptNewHostKey = acceptNewHostKey || stored.acceptNewHostKey;
    return filled;
}

QJsonObject Address::toJson() const
{
    return {{u"target"_s, target},
            {u"identity"_s, identityFile},
            {u"known_hosts"_s, knownHostsFile},
            {u"accept_new_host_key"_s, acceptNewHostKey}};
}

Address Address::fromJson(const QJsonObject& object)
{
    return {object.value(u"target").toString(), object.value(u"identity").toString(),
            object.value(u"known_hosts").toString(), object.value(u"accept_new_host_key").toBool()};
}

} // namespace jetwright
