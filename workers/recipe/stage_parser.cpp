#include "workers/recipe/stage_parser.h"

#include "workers/core/text.h"
#include "workers/recipe/shell_text.h"
#include "workers/recipe/tr.h"

namespace jetwright {

namespace {

class StepParser {
public:
    explicit StepParser(const RecipeTable& table) : m_table(table), m_step{.place = table.place()} {}

    Step parse()
    {
        struct Kind {
            QString keys; ///< The first one names the kind.
            void (StepParser::*read)();
        };
        static const QList<Kind> kinds{
            {u"run"_s, &StepParser::readRun},
            {u"checkout ref into submodules history commit"_s, &StepParser::readCheckout},
            {u"download sha256 to unpack strip supplied executable"_s, &StepParser::readDownload},
            {u"edit find regex replace optional"_s, &StepParser::readEdit},
            {u"write text executable"_s, &StepParser::readWrite},
            {u"use"_s, &StepParser::readUse}};
        m_step.when = m_table.when();
        QStringList anyKey{u"when"_s};
        for (const Kind& kind : kinds) {
            const QStringList keys = kind.keys.split(u' ');
            if (m_table.has(keys.first())) {
                m_table.allowKeys(keys + QStringList{u"when"_s});
                (this->*kind.read)();
                return m_step;
            }
            anyKey += keys;
        }
        m_table.allowKeys(anyKey);
        m_table.fail({}, Tr::tr("The step does not say what to do."),
                     Tr::tr("Give it one of the keys run, checkout, download, edit, write and use."));
        return m_step;
    }

    Step runStep()
    {
        readRun();
        return m_step;
    }

    Step folderStep()
    {
        m_step.shell = u"jw_enter "_s + requiredWord(u"folder"_s);
        return m_step;
    }

private:
    Template field(const QString& key, const QString& source)
    {
        Template parsed = m_table.shellField(key, source);
        m_step.names += parsed.names();
        return parsed;
    }

    QString requiredWord(const QString& key) { return field(key, m_table.requiredText(key)).toShellWord(); }

    QString flag(const QString& key) const { return m_table.boolean(key) ? u" --"_s + key : QString(); }

    QList<Template> fields(const QString& key)
    {
        QList<Template> found;
        for (const QString& source : m_table.isWithinLimit(key) ? m_table.texts(key) : QStringList()) {
            found += field(key, source);
        }
        if (found.isEmpty() || found.first().isEmpty()) {
            m_table.fail(key, Tr::tr("\"%1\" is empty.").arg(key));
        }
        return found;
    }

    QString urlWords(const QString& key)
    {
        m_step.urls = fields(key);
        QString words;
        for (const Template& url : std::as_const(m_step.urls)) {
            words += u" \\\n    "_s + url.toShellWord();
        }
        return words;
    }

    void requireOneOf(const QString& first, const QString& second) const
    {
        if (m_table.has(first) == m_table.has(second)) {
            m_table.fail(second, Tr::tr("The step needs either \"%1\" or \"%2\".").arg(first, second));
        }
    }

    void readRun()
    {
        m_step.shell = m_table.requiredText(u"run"_s);
        m_step.free = true;
    }

    void readUse() { m_step.use = m_table.requiredText(u"use"_s); }

    void readCheckout()
    {
        m_step.shell = u"jw_checkout"_s + flag(u"submodules"_s) + flag(u"history"_s);
        if (m_table.has(u"commit"_s)) {
            m_step.shell += u" --commit "_s + requiredWord(u"commit"_s);
        }
        m_step.shell += u' ' + requiredWord(u"into"_s);
        m_step.shell += u' ' + requiredWord(u"ref"_s);
        m_step.shell += urlWords(u"checkout"_s);
    }

    void readChecksum()
    {
        const QString key = u"sha256"_s;
        m_step.sha256 = field(key, m_table.text(key));
        if (m_step.sha256->names().isEmpty() && !matches(m_table.text(key), u"([0-9a-fA-F]{64})?"_s)) {
            m_table.fail(key, Tr::tr("A SHA-256 has 64 hexadecimal digits."));
        }
    }

    void readDownload()
    {
        requireOneOf(u"to"_s, u"unpack"_s);
        readChecksum();
        const bool unpack = m_table.has(u"unpack"_s);
        const QString target = unpack ? u"\"$JW_BUILD/.download\""_s : requiredWord(u"to"_s);
        m_step.shell =
            u"jw_download "_s + target + u' ' + m_step.sha256->toShellWord() + urlWords(u"download"_s);
        if (m_table.has(u"supplied"_s)) {
            m_step.supplied = m_table.requiredText(u"supplied"_s);
            m_table.refer(u"supplied"_s, {m_step.supplied}, Reference::Kind::Upload);
            m_step.names += m_step.supplied;
            m_step.shell = u"if [ -n \"${%1}\" ]; then\n    jw_supplied %2 %3 %1\nelse\n    %4\nfi"_s.arg(
                m_step.supplied, target, m_step.sha256->toShellWord(),
                QString(m_step.shell).replace(u"\\\n"_s, u"\\\n    "_s));
        }
        if (unpack) {
            const QString strip = QString::number(m_table.integer(u"strip"_s).value_or(0));
            m_step.shell += u"\njw_unpack %1 %2 %3\nrm -f %1"_s.arg(target, requiredWord(u"unpack"_s), strip);
        } else if (m_table.boolean(u"executable"_s)) {
            m_step.shell += u"\nchmod +x -- "_s + target;
        }
    }

    void readEdit()
    {
        requireOneOf(u"find"_s, u"regex"_s);
        if (!m_table.has(u"replace"_s)) {
            m_table.fail({}, Tr::tr("The edit has no \"replace\"."),
                         Tr::tr("To delete the text, write replace = \"\"."));
        }
        const bool regex = m_table.has(u"regex"_s);
        const QString find = literalShellWord(m_table.requiredText(regex ? u"regex"_s : u"find"_s));
        const QString flags = (regex ? u" --regex"_s : QString()) + flag(u"optional"_s);
        const QList<Template> files = fields(u"edit"_s);
        if (files.size() * (find.size() + m_table.text(u"replace"_s).size()) > maxTomlBytes) {
            m_table.fail(u"edit"_s, Tr::tr("The edit is longer than 1 MB over all its files."));
            return;
        }
        QStringList commands;
        for (const Template& file : files) {
            commands += u"jw_edit%1 %2 \\\n    %3 \\\n    %4"_s.arg(
                flags, file.toShellWord(), find, literalShellWord(m_table.text(u"replace"_s)));
        }
        m_step.shell = commands.join(u'\n');
    }

    void readWrite()
    {
        const QString file = requiredWord(u"write"_s);
        const HereDocument document = hereDocument(m_table.text(u"text"_s));
        m_step.shell = u"jw_write%1 %2 %3"_s.arg(flag(u"executable"_s), file, document.redirection);
        m_step.input = document.lines;
    }

    const RecipeTable& m_table;
    Step m_step;
};

} // namespace

Stage parseStage(const RecipeTable& table)
{
    const bool shared = table.has(u"use"_s);
    table.allowKeys((shared ? u"use id title when uses role"_s
                            : u"id title when folder step run uses root undo use needs_build_folder role"_s)
                        .split(u' '));
    Stage stage{.place = table.place(),
                .id = shared && !table.has(u"id"_s) ? QString() : table.id(u"id"_s),
                .title = table.wording(u"title"_s),
                .when = table.when(),
                .root = table.boolean(u"root"_s),
                .undo = table.text(u"undo"_s),
                .use = shared ? table.requiredText(u"use"_s) : QString(),
                .needsBuildFolder = table.boolean(u"needs_build_folder"_s),
                .role = static_cast<StageRole>(table.oneOf(u"role"_s, roleKeys()))};
    if (table.has(u"uses"_s) && table.isWithinLimit(u"uses"_s)) {
        stage.uses = table.texts(u"uses"_s);
        table.refer(u"uses"_s, *stage.uses, Reference::Kind::Used);
    }
    if (table.has(u"folder"_s)) {
        stage.steps += StepParser(table).folderStep();
    }
    const std::vector<RecipeTable> steps = table.children(u"step"_s);
    for (const RecipeTable& step : steps) {
        stage.steps += StepParser(step).parse();
    }
    if (table.has(u"run"_s) || (steps.empty() && !shared)) {
        stage.steps += StepParser(table).runStep();
    }
    if (!stage.undo.isEmpty() && !stage.root) {
        table.fail(u"undo"_s, Tr::tr("Only a stage with root = true can have \"undo\"."));
    }
    return stage;
}

} // namespace jetwright
