#include "workers/checks/survey.h"

#include "workers/core/files.h"
#include "workers/core/text.h"

#include <QMap>
#include <QUrl>

#include <algorithm>

namespace jetwright {

namespace {

/// "https://host:443" for each host, with no path and no credentials.
QStringList originsOf(const QStringList& urls)
{
    QStringList origins;
    for (const QString& text : urls) {
        const QUrl url(text);
        const bool isSecure = url.scheme() == u"https";
        if ((isSecure || url.scheme() == u"http") && !url.host().isEmpty()) {
            QUrl origin = url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery |
                                       QUrl::RemoveFragment);
            origin.setPort(url.port(isSecure ? 443 : 80));
            origins << origin.toString(QUrl::FullyEncoded);
        }
    }
    origins.removeDuplicates();
    return origins;
}

void addLeftover(const QStringList& fields, Survey& survey)
{
    constexpr qint64 worthNamingMb = 20;
    static const QMap<QString, Leftover::Kind> kinds{{u"installers"_s, Leftover::Kind::Installers},
                                                     {u"apt-cache"_s, Leftover::Kind::AptCache},
                                                     {u"repository"_s, Leftover::Kind::LocalRepository},
                                                     {u"builds"_s, Leftover::Kind::OldBuilds},
                                                     {u"cache"_s, Leftover::Kind::Cache},
                                                     {u"trash"_s, Leftover::Kind::Trash},
                                                     {u"samples"_s, Leftover::Kind::Samples}};
    const qint64 megabytes = fields.value(2).toLongLong();
    if (kinds.contains(fields.value(1)) && megabytes >= worthNamingMb) {
        survey.leftovers.append({kinds.value(fields[1]), fields.mid(3).join(u'\t'), megabytes});
    }
}

} // namespace

Survey parseSurvey(const QByteArray& output)
{
    Survey survey;
    for (const QString& line : withoutControls(QString::fromUtf8(output)).split(u'\n')) {
        const QStringList fields = line.split(u'\t');
        const QString& kind = fields.first();
        if (kind == u"reachable") {
            survey.reachableHosts << QUrl(fields.value(1)).host();
        } else if (kind == u"unreachable") {
            survey.unreachableHosts << QUrl(fields.value(1)).host();
        } else if (kind == u"leftover") {
            addLeftover(fields, survey);
        }
    }
    // The answers come in the order in which they were ready.
    for (QStringList* hosts : {&survey.reachableHosts, &survey.unreachableHosts}) {
        hosts->sort();
        hosts->removeDuplicates();
    }
    std::stable_sort(survey.leftovers.begin(), survey.leftovers.end(),
                     [](const Leftover& a, const Leftover& b) { return a.megabytes > b.megabytes; });
    return survey;
}

Result<Survey> surveyBoard(Connection& connection, const Plan& plan, const Facts& facts,
                           const CancelToken& cancel)
{
    const Requirements& required = plan.requirements;
    const QStringList origins = originsOf(required.urls);
    const bool diskIsShort = facts.diskFreeMb && *facts.diskFreeMb < required.diskMb;
    if (origins.isEmpty() && !diskIsShort) {
        return Survey();
    }
    Environment variables{{u"ORIGINS"_s, origins.join(u' ')},
                          {u"WORK_FOLDER"_s, diskIsShort ? facts.workFolder : QString()}};
    // The build would go through a proxy that the user has set for it.
    for (const PlannedVariable& variable : plan.variables) {
        if (variable.name.endsWith(u"_proxy", Qt::CaseInsensitive)) {
            variables.append({variable.name, variable.value});
        }
    }
    const auto output = connection.run({readResource(u"scripts/survey.sh"_s), variables}, cancel);
    JW_TRY(output);
    return parseSurvey(output->out);
}

} // namespace jetwright
