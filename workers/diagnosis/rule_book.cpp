#include "workers/diagnosis/rule_book.h"

#include "workers/core/text.h"
#include "workers/toml/data_text.h"

namespace jetwright {

namespace {

QString translated(const QString& preferred, const QString& fallback)
{
    return translatedData("DiagnosisRules", preferred.isEmpty() ? fallback : preferred);
}

} // namespace

QStringList RuleBook::packagesFor(const QString& file) const
{
    static const QRegularExpression decoration(uR"(^(?:-l|lib)|\.so[.\d]*$|\.h(?:pp)?$)"_s);
    const QString name = file.toLower();
    for (QString key : {name, name.section(u'/', 0, 0), name.section(u'/', -1)}) {
        if (packages.contains(key) || packages.contains(key.remove(decoration))) {
            return packages.value(key).split(u' ', Qt::SkipEmptyParts);
        }
    }
    return {};
}

Diagnosis RuleBook::describe(const QString& cause, const Advice& ruleAdvice) const
{
    const Advice general = causes.value(cause);
    Diagnosis diagnosis;
    diagnosis.cause = cause;
    diagnosis.title = translated(ruleAdvice.title, general.title);
    diagnosis.explanation = translated(ruleAdvice.explanation, general.explanation);
    diagnosis.fix = translated(ruleAdvice.fix, general.fix);
    diagnosis.remedy = ruleAdvice.remedy.value_or(general.remedy.value_or(RemedyKind::None));
    return diagnosis;
}

QString withPlainMarks(QString text)
{
    for (QChar& character : text) {
        switch (character.unicode()) {
        case u'\'':
        case u'`':
        case u'«':
        case u'»':
        case u'‘':
        case u'’':
        case u'‚':
        case u'“':
        case u'”':
        case u'„':
            character = u'"';
            break;
        case u'\t':
        case u'\u00a0':
            character = u' ';
            break;
        default:
            break;
        }
    }
    return text;
}

} // namespace jetwright
