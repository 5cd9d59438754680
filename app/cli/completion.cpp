#include "app/cli/completion.h"

#include "app/cli/terminal.h"
#include "workers/checks/change_store.h"
#include "workers/core/text.h"
#include "workers/recipe/catalogue.h"
#include "workers/recipe/presets.h"
#include "workers/recipe/recipe_body.h"
#include "workers/serial/serial_link.h"
#include "workers/ssh/config_aliases.h"
#include "workers/ssh/saved_boards.h"

#include <QRegularExpression>

namespace jetwright::cli {
namespace {

struct Offer {
    QStringList words;
    QString fallback = u"nothing"_s;
};

/// The arguments typed so far, by their names in the command's table.
using Given = QMap<QString, QString>;

/// The words without their quotes. The last is the one being typed, and may be empty.
QStringList shellWords(const QString& line)
{
    QStringList words{QString()};
    QChar quote;
    bool escaped = false;
    for (const QChar letter : line) {
        const bool isLiteral = std::exchange(escaped, false);
        if (!isLiteral && letter == u'\\' && quote != u'\'') {
            escaped = true;
        } else if (!isLiteral && (quote.isNull() ? letter == u'\'' || letter == u'"' : letter == quote)) {
            quote = quote.isNull() ? letter : QChar();
        } else if (isLiteral || !quote.isNull() || !letter.isSpace()) {
            words.last() += letter;
        } else if (!words.last().isEmpty()) {
            words.append(QString());
        }
    }
    return words;
}

template <typename List, typename Field>
QStringList eachOf(const List& list, Field field)
{
    QStringList words;
    for (const auto& item : list) {
        words += std::invoke(field, item);
    }
    return words;
}

QStringList targets()
{
    QStringList words = QStringList{localTarget.toString(), practiceTarget.toString()} + sshConfigAliases();
    if (const auto boards = loadSavedBoards()) {
        words += eachOf(*boards, &SavedBoard::name);
    }
    return words;
}

Result<Job> givenJob(const Given& given)
{
    const JobStore store;
    const Result<QString> id = store.findId(given.value(u"JOB"_s));
    JW_TRY(id);
    return store.load(*id);
}

Result<Recipe> givenRecipe(const Given& given)
{
    if (!given.contains(u"JOB"_s)) {
        return findRecipe(given.value(u"RECIPE"_s));
    }
    const Result<Job> job = givenJob(given);
    JW_TRY(job);
    return restoreRecipe(job->record.recipeText, job->record.recipePath);
}

QStringList settings(const Recipe& recipe)
{
    QStringList words;
    for (const Variable& variable : recipe.body->variables) {
        if (!variable.hidden) {
            words += variable.name + u'=';
        }
    }
    return words;
}

/// Goes by the word that stands for the value in the help text, so a new command needs nothing here.
Offer valuesOf(const QString& placeholder)
{
    if (placeholder == u"TARGET") {
        return {targets()};
    }
    if (placeholder == u"RECIPE") {
        return {eachOf(loadCatalogue().recipes, &Recipe::id), u"files"_s};
    }
    if (placeholder == u"JOB") {
        return {eachOf(JobStore().list().jobs, [](const Job& job) { return job.record.id; })};
    }
    if (placeholder == u"CHANGE") {
        return {eachOf(ChangeStore(JobStore()).list().changes, &Change::id)};
    }
    if (placeholder == u"PORT") {
        return {eachOf(listSerialPorts(), &PortInfo::path) << u"list"_s, u"files"_s};
    }
    if (placeholder == u"DIR") {
        return {{}, u"folders"_s};
    }
    return placeholder.contains(u"FILE") || placeholder == u"IMAGE" ? Offer{{}, u"files"_s} : Offer();
}

Offer valuesOf(const QCommandLineOption& option, const Given& given)
{
    const QString name = option.names().last();
    if (name == u"stage") {
        const Result<Job> job = givenJob(given);
        return job ? Offer{eachOf(job->record.stages(), &PlannedStage::id)} : Offer();
    }
    if (name != u"set" && name != u"preset") {
        return valuesOf(option.valueName());
    }
    const Result<Recipe> recipe = givenRecipe(given);
    if (!recipe) {
        return {};
    }
    if (name == u"set") {
        return {settings(*recipe)};
    }
    const Result<QStringList> presets = presetNames(*recipe);
    return presets ? Offer{*presets} : Offer();
}

QString flagOf(const QCommandLineOption& option)
{
    return u"--"_s + option.names().last();
}

/// `before` has the finished words after the command's name.
Offer offerWithin(const Subcommand& command, const QStringList& before, const QString& word)
{
    const auto optionWithValue = [&command](const QString& flag) -> const QCommandLineOption* {
        const auto found = std::ranges::find(command.options, flag, flagOf);
        return found != command.options.end() && !found->valueName().isEmpty() ? &*found : nullptr;
    };
    Given given;
    qsizetype position = 0;
    const QCommandLineOption* waiting = nullptr;
    for (const QString& each : before) {
        if (waiting != nullptr) {
            waiting = nullptr;
        } else if (each.startsWith(u'-')) {
            waiting = optionWithValue(each);
        } else {
            given[command.arguments.value(position).name] = each;
            position += command.arguments.value(position).repeats ? 0 : 1;
        }
    }
    if (waiting != nullptr) {
        return valuesOf(*waiting, given);
    }
    if (const auto* option = optionWithValue(word.section(u'=', 0, 0));
        option != nullptr && word.contains(u'=')) {
        Offer offer = valuesOf(*option, given);
        for (QString& value : offer.words) {
            value.prepend(flagOf(*option) + u'=');
        }
        return offer;
    }
    if (word.startsWith(u'-') || position >= command.arguments.size()) {
        return {eachOf(command.options, flagOf)};
    }
    return valuesOf(command.arguments[position].name);
}

Offer offerFor(const QList<Subcommand>& commands, QStringList before, const QString& word)
{
    before.removeAll(u"--json"_s);
    if (before.isEmpty() && word.startsWith(u'-')) {
        return {{u"--help"_s, u"--practice"_s, u"--version"_s}};
    }
    if (before.value(0) == u"help") {
        before.removeFirst();
    }
    // A name may have several words, and may be the start of another, as "library" is of "library show".
    QStringList nextWords;
    const Subcommand* named = nullptr;
    qsizetype nameLength = 0;
    for (const Subcommand& command : commands) {
        const QStringList name = command.name.split(u' ');
        if (name.size() > before.size() && name.first(before.size()) == before) {
            nextWords += name[before.size()];
        } else if (name.size() > nameLength && before.mid(0, name.size()) == name) {
            named = &command;
            nameLength = name.size();
        }
    }
    if (!nextWords.isEmpty() && !word.startsWith(u'-')) {
        return {nextWords};
    }
    return named != nullptr ? offerWithin(*named, before.mid(nameLength), word) : Offer();
}

} // namespace

void printCompletions(const QList<Subcommand>& commands, const QString& line, const QString& tail)
{
    QStringList words = shellWords(line);
    const QString word = words.takeLast();
    const Offer offer = offerFor(commands, words.mid(1), word);
    printResult(offer.fallback);
    // The shell inserts a word as it is, so those that would need quotes are left out.
    static const QRegularExpression plain(uR"(\A[\w@%+=:,./-]+\z)"_s);
    const bool fits = tail.isEmpty() || word.endsWith(tail);
    for (const QString& candidate : offer.words) {
        if (fits && candidate.startsWith(word) && plain.match(candidate).hasMatch()) {
            printResult(candidate.mid(word.size() - tail.size()));
        }
    }
}

} // namespace jetwright::cli
