#include "ui/forms/value_tools.h"

#include "ui/common/banner.h"
#include "ui/common/controls.h"
#include "ui/common/dialog.h"
#include "ui/common/status_line.h"
#include "ui/forms/form_view.h"
#include "workers/core/text.h"
#include "workers/recipe/presets.h"

#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>

namespace jetwright {
namespace {

constexpr qsizetype maxNotesShown = 5;

} // namespace

ValueTools::ValueTools(FormView* form, QWidget* parent)
    : QWidget(parent), m_form(form), m_banner(new Banner(u"valuesBanner"_s)), m_presets(new QMenu(this))
{
    QPushButton* paste = makeButton(tr("Paste values…"), u"pasteValues"_s);
    QPushButton* load = makeButton(tr("Load from a file…"), u"loadValues"_s);
    QPushButton* presets = makeButton(tr("Presets"), u"presets"_s);
    QPushButton* reset = makeButton(tr("Reset all"), u"resetAll"_s, ButtonLook::Link);
    m_presets->setObjectName(u"presetMenu"_s);
    presets->setMenu(m_presets);
    reset->setEnabled(!form->answers().isEmpty());

    QVBoxLayout* column = makeColumn(this, 12);
    column->addLayout(makeRow({paste, load, presets, nullptr, reset}));
    column->addWidget(m_banner);

    connect(paste, &QPushButton::clicked, this, &ValueTools::askForText);
    connect(load, &QPushButton::clicked, this, &ValueTools::askForFile);
    connect(reset, &QPushButton::clicked, this,
            [this] { replaceAnswers({}, tr("All values are back at their defaults.")); });
    connect(form, &FormView::changed, this, [this, reset] {
        reset->setEnabled(!m_form->answers().isEmpty());
        // Its Undo would now throw away newer changes.
        m_banner->clear();
    });
}

void ValueTools::showEvent(QShowEvent*)
{
    listPresets();
}

void ValueTools::askForText()
{
    auto* dialog = new Dialog({.title = tr("Paste values"),
                               .text = tr("Paste “export” lines, a .env file or part of a Makefile. Only the "
                                          "names and values are read; nothing is run."),
                               .acceptText = tr("Use these values")},
                              u"pasteDialog"_s, this);
    auto* editor = new QPlainTextEdit;
    editor->setObjectName(u"pastedText"_s);
    editor->setAccessibleName(tr("Values"));
    editor->setPlaceholderText(u"export TF_NEED_CUDA=1"_s);
    editor->setFont(monospaceFont());
    editor->setTabChangesFocus(true);
    dialog->body()->addWidget(editor);
    dialog->setMinimumWidth(640);
    editor->setFocus();
    connect(dialog, &QDialog::accepted, this,
            [this, editor] { take(importValues(editor->toPlainText(), tr("The pasted text"))); });
    dialog->open();
}

void ValueTools::askForFile()
{
    choosePath(this, PathKind::ExistingFile, tr("Load values"), QDir::homePath(), {},
               [this](const QString& path) {
                   m_task.start([path](const TaskContext&) { return importValuesFromFile(path); },
                                [this](const Result<ImportedValues>& imported) { take(imported); });
               });
}

void ValueTools::take(const Result<ImportedValues>& imported)
{
    if (!imported) {
        m_banner->showError(imported.error());
        return;
    }
    qsizetype count = 0;
    Answers answers = m_form->answers();
    QStringList all = imported->notes;
    for (auto value = imported->values.begin(); value != imported->values.end(); ++value) {
        if (value.key().contains(u'.')) {
            all.prepend(
                tr("%1 was skipped. Set it in that part's form, without the part's name.").arg(value.key()));
        } else {
            answers[value.key()] = *value;
            ++count;
        }
    }
    QStringList notes = all.mid(0, maxNotesShown);
    if (all.size() > maxNotesShown) {
        notes << tr("More notes like these: %1.").arg(all.size() - maxNotesShown);
    }
    replaceAnswers(answers, count == 1 ? tr("Took one value.") : tr("Took %1 values.").arg(count),
                   notes.join(u'\n'));
}

void ValueTools::replaceAnswers(const Answers& answers, const QString& message, const QString& detail)
{
    const Answers before = m_form->answers();
    m_form->setAnswers(answers);
    m_banner->showNotice(detail.isEmpty() ? Tone::Success : Tone::Info, message, detail);
    m_banner->addButton(tr("Undo"), u"undoValues"_s, [this, before] { m_form->setAnswers(before); });
}

void ValueTools::listPresets()
{
    fillPresetMenu({});
    m_listing.start([recipe = m_form->recipe()](const TaskContext&) { return presetNames(recipe); },
                    [this](const Result<QStringList>& names) {
                        if (names) {
                            fillPresetMenu(*names);
                        } else {
                            m_banner->showError(names.error());
                        }
                    });
}

void ValueTools::fillPresetMenu(const QStringList& names)
{
    m_presetNames = names;
    m_presets->clear();
    qDeleteAll(m_presets->findChildren<QMenu*>());
    for (const QString& name : names) {
        m_presets->addAction(withoutMnemonic(name), this, [this, name] { usePreset(name); });
    }
    m_presets->addSeparator();
    m_presets->addAction(tr("Save these values as a preset…"), this, &ValueTools::askForPresetName)
        ->setObjectName(u"savePreset"_s);
    if (names.isEmpty()) {
        return;
    }
    QMenu* removal = m_presets->addMenu(tr("Delete a preset"));
    for (const QString& name : names) {
        removal->addAction(withoutMnemonic(name), this, [this, name] {
            changePresets([recipe = m_form->recipe(), name] { return removePreset(recipe, name); },
                          tr("Deleted the preset “%1”.").arg(name));
        });
    }
}

void ValueTools::usePreset(const QString& name)
{
    m_task.start([recipe = m_form->recipe(), name](const TaskContext&) { return loadPreset(recipe, name); },
                 [this, name](const Result<Answers>& answers) {
                     if (answers) {
                         replaceAnswers(*answers, tr("Loaded the preset “%1”.").arg(name));
                     } else {
                         m_banner->showError(answers.error());
                     }
                 });
}

void ValueTools::askForPresetName()
{
    auto* dialog = new Dialog({.title = tr("Save a preset"),
                               .text = tr("A preset keeps the values that you changed, but no secrets."),
                               .acceptText = tr("Save")},
                              u"presetDialog"_s, this);
    auto* field = new QLineEdit;
    field->setObjectName(u"presetName"_s);
    field->setAccessibleName(tr("Name of the preset"));
    field->setPlaceholderText(tr("Name"));
    auto* clash = new StatusLine;
    dialog->body()->addWidget(field);
    dialog->body()->addWidget(clash);
    dialog->acceptButton()->setEnabled(false);
    field->setFocus();
    connect(field, &QLineEdit::textChanged, dialog, [this, dialog, clash](const QString& text) {
        dialog->acceptButton()->setEnabled(!text.trimmed().isEmpty());
        clash->setStatus(Symbol::Warning, m_presetNames.contains(text.trimmed())
                                              ? tr("This replaces the preset of the same name.")
                                              : QString());
    });
    connect(dialog, &QDialog::accepted, this, [this, field] {
        const QString name = field->text().trimmed();
        changePresets([recipe = m_form->recipe(), name,
                       answers = m_form->answers()] { return savePreset(recipe, name, answers); },
                      tr("Saved the preset “%1”.").arg(name));
    });
    dialog->open();
}

void ValueTools::changePresets(std::function<Status()> change, const QString& doneMessage)
{
    m_task.start([change = std::move(change)](const TaskContext&) { return change(); },
                 [this, doneMessage](const Status& status) {
                     if (status) {
                         m_banner->showNotice(Tone::Success, doneMessage);
                     } else {
                         m_banner->showError(status.error());
                     }
                     listPresets();
                 });
}

} // namespace jetwright
