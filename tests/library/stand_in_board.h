#pragma once

#include "tests/lab/profiles/profiles.h"
#include "tests/lab/ssh_server.h"
#include "workers/core/text.h"

namespace jetwright::test {

/// For a real sshd whose probe reads the files and tools of a board profile.
inline SshServerOptions lookingLike(const QString& profile)
{
    const QString root = profileRoot(profile);
    return {
        .environment = {{u"JW_SYSROOT"_s, root},
                        {u"PATH"_s, u"%1/usr/local/bin:%1/usr/bin:%1/host-tools:/usr/bin:/bin"_s.arg(root)}}};
}

} // namespace jetwright::test
