#include "workers/record/notice_of_end.h"

#include "workers/core/text.h"
#include "workers/record/job_history.h"
#include "workers/record/tr.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

namespace jetwright {

Result<QString> checkedNotifyAddress(const QString& typed)
{
    constexpr qsizetype longestAddress = 2000;
    const QUrl url(typed.trimmed().left(longestAddress), QUrl::StrictMode);
    if (typed.size() > longestAddress || !url.isValid() || url.host().isEmpty() ||
        (url.scheme() != u"https" && url.scheme() != u"http")) {
        return Error{Cause::BadInput, Tr::tr("The address to notify is not a web address."),
                     Tr::tr("Give a whole one, such as https://ntfy.sh/your-topic, of up to %1 characters.")
                         .arg(longestAddress)};
    }
    return url.toString(QUrl::FullyEncoded);
}

JobFiles notifyFiles(const JobRecord& record)
{
    if (record.notifyAddress.isEmpty()) {
        return {{u"notify"_s, {}}};
    }
    // Chat services take only JSON, and ntfy would show that as it is.
    static const QRegularExpression ofChat(uR"(\Ahttps://hooks\.slack\.com/|/(web)?hooks/)"_s);
    const bool isJson = record.notifyAddress.contains(ofChat);
    JobFiles files{{u"notify"_s, record.notifyAddress.toUtf8() +
                                     (isJson ? "\napplication/json\n" : "\ntext/plain; charset=utf-8\n")}};
    for (const JobState state :
         {JobState::Succeeded, JobState::Failed, JobState::NeedsPassword, JobState::Interrupted}) {
        const QString text = Tr::tr("%1 on %2: %3 (job %4)")
                                 .arg(record.plan.title, record.facts.hostName, stateText(state), record.id);
        const QJsonObject object{
            {u"text"_s, text}, {u"content"_s, text}, {u"job"_s, record.id}, {u"state"_s, stateKey(state)}};
        files[u"notify-"_s + stateKey(state)] =
            isJson ? QJsonDocument(object).toJson(QJsonDocument::Compact) : text.toUtf8();
    }
    return files;
}

} // namespace jetwright
