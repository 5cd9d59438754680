#include "workers/library/package_index.h"

#include "workers/core/files.h"
#include "workers/core/text.h"
#include "workers/library/tr.h"
#include "workers/wheel/wheel_format.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSaveFile>
#include <QUrl>

#include <cerrno>

namespace jetwright {
namespace {

constexpr int listFormat = 1;
constexpr const char* pageStart =
    "<!DOCTYPE html>\n<html><head><meta name=\"generator\" content=\"Jetwright\">";

QString listPath(const QString& folder)
{
    return folder + u"/jetwright-export.json"_s;
}

Error inTheWay(const QString& path)
{
    return {Cause::Conflict, Tr::tr("%1 is not from a Jetwright export, so it is not replaced.").arg(path),
            Tr::tr("Choose another folder, or move that file away.")};
}

bool isOursOrFree(const QString& page)
{
    if (const QFileInfo info(page); info.isSymLink() || !info.isFile()) {
        return !info.isSymLink() && !info.exists();
    }
    QFile file(page);
    return file.open(QIODevice::ReadOnly) && file.read(QByteArrayView(pageStart).size()) == pageStart;
}

QString link(const QString& address, const QString& text)
{
    return u"<a href=\"%1\">%2</a><br>\n"_s.arg(address.toHtmlEscaped(), text.toHtmlEscaped());
}

/// Readable by others as the umask allows, since a web server may hand it out.
Status save(const QString& path, const QByteArray& contents)
{
    QSaveFile file(path);
    const bool saved = QDir().mkpath(QFileInfo(path).path()) && file.open(QIODevice::WriteOnly) &&
                       file.write(contents) == contents.size() && file.commit();
    return saved ? Status() : fileError(path, errno);
}

Status savePage(const QString& path, const QString& title, const QString& links)
{
    if (!isOursOrFree(path)) {
        return inTheWay(path);
    }
    return save(path,
                pageStart + u"<meta charset=\"utf-8\"><title>%1</title></head><body>\n%2</body></html>\n"_s
                                .arg(title.toHtmlEscaped(), links)
                                .toUtf8());
}

} // namespace

Result<PackageIndex> PackageIndex::open(const QString& folder)
{
    PackageIndex index;
    index.m_folder = folder;
    const QFileInfo list(listPath(folder));
    if (list.isSymLink() || (list.exists() && !list.isFile())) {
        return inTheWay(list.filePath());
    }
    if (list.exists()) {
        const Result<QJsonObject> object = readVersionedJson(list.filePath(), listFormat);
        JW_TRY(object);
        if (!(*object)[u"wheels"].isObject()) {
            return inTheWay(list.filePath());
        }
        index.m_wheels = (*object)[u"wheels"].toObject();
    }
    return index;
}

Status PackageIndex::checkRoomFor(const QString& package) const
{
    for (const QString& folder :
         {m_folder + u"/simple"_s, m_folder + u"/simple/"_s + normalisedName(package)}) {
        if (const QFileInfo info(folder); info.isSymLink() || (info.exists() && !info.isDir())) {
            return inTheWay(folder);
        }
        if (const QString page = folder + u"/index.html"_s; !isOursOrFree(page)) {
            return inTheWay(page);
        }
    }
    return {};
}

void PackageIndex::add(const LibraryEntry& entry, const LibraryFile& wheel)
{
    // Values, addresses and the board's name stay at home: nobody has looked them over for other eyes.
    QJsonArray commits;
    for (const SourceRevision& source : entry.sources) {
        commits += source.commit;
    }
    m_wheels[wheel.nameInIndex()] =
        QJsonObject{{u"sha256"_s, wheel.sha256},
                    {u"size"_s, wheel.size},
                    {u"recipe"_s, entry.recipeId},
                    {u"built"_s, entry.built.toUTC().toString(Qt::ISODate)},
                    {u"commits"_s, commits},
                    {u"platform"_s, platformToJson(entry.facts)},
                    {u"compute_capabilities"_s, QJsonArray::fromStringList(entry.capabilities)}};
}

Status PackageIndex::setAsideOther(const LibraryFile& wheel)
{
    const QString name = wheel.nameInIndex();
    const QJsonValue other = m_wheels.value(name);
    const QString hash = other[u"sha256"].toString();
    const QFileInfo file(m_folder + u'/' + name);
    if (hash == wheel.sha256 || !matches(hash, u"[0-9a-f]{64}"_s) || !file.isFile() ||
        file.size() != other[u"size"].toInteger()) {
        return {};
    }
    const QString folder = m_folder + u'/' + hash.left(8);
    Result<PackageIndex> aside = open(folder);
    JW_TRY(aside);
    JW_TRY(makeFolder(folder));
    const QString target = folder + u'/' + name;
    const bool isThere = aside->m_wheels.value(name)[u"sha256"] == hash && QFile::exists(target);
    if (isThere ? !QFile::remove(file.filePath()) : !QFile::rename(file.filePath(), target)) {
        return inTheWay(target);
    }
    m_wheels.remove(name);
    aside->m_wheels[name] = other;
    return aside->write();
}

Status PackageIndex::write()
{
    QMap<QString, QString> projects;
    QString allWheels;
    for (const QString& name : m_wheels.keys()) {
        const QJsonValue wheel = m_wheels.value(name);
        const QString package = normalisedName(name.section(u'-', 0, 0));
        const QFileInfo file(m_folder + u'/' + name);
        if (name.contains(u'/') || !file.isFile() || file.size() != wheel[u"size"].toInteger()) {
            m_wheels.remove(name);
            if (!name.contains(u'/')) {
                projects[package] += QString(); // Its page must lose the link.
            }
            continue;
        }
        const QString address =
            QString::fromLatin1(QUrl::toPercentEncoding(name)) + u"#sha256="_s + wheel[u"sha256"].toString();
        projects[package] += link(u"../../"_s + address, name);
        allWheels += link(address, name);
    }
    JW_TRY(save(listPath(m_folder),
                QJsonDocument(QJsonObject{{u"format"_s, listFormat}, {u"wheels"_s, m_wheels}}).toJson()));
    QString allProjects;
    for (auto project = projects.cbegin(); project != projects.cend(); ++project) {
        JW_TRY(savePage(u"%1/simple/%2/index.html"_s.arg(m_folder, project.key()), project.key(), *project));
        allProjects += project->isEmpty() ? QString() : link(project.key() + u'/', project.key());
    }
    JW_TRY(savePage(m_folder + u"/simple/index.html"_s, u"Simple index"_s, allProjects));
    // Only --find-links through a web server reads this page, so a user's own may stay in its place.
    const QString front = m_folder + u"/index.html"_s;
    return isOursOrFree(front) ? savePage(front, u"Wheels"_s, allWheels) : Status();
}

} // namespace jetwright
