#include "ui/wizard/configure_page.h"

#include "ui/forms/job_form.h"
#include "workers/core/text.h"
#include "workers/session/build_session.h"

#include <QBoxLayout>

namespace jetwright {

ConfigurePage::ConfigurePage(BuildSession* session)
    : SetupPage(session, u"configure"_s, {}, {}), m_form(new JobForm)
{
    body()->addWidget(m_form);
    body()->addStretch();
    connect(m_form, &JobForm::changed, this, [this] {
        // A plan may come in after the user has left, and chosen something else.
        if (!isHidden()) {
            this->session()->setAnswers(m_form->answers());
        }
        Q_EMIT nextChanged();
    });
}

void ConfigurePage::enter()
{
    if (const RecipeOffer* offer = session()->chosen()) {
        setTitle(offer->recipe.title,
                 tr("These values are already set for your board. Change only what you need to."));
        m_form->load(offer->recipes, session()->board().facts, session()->answers(),
                     session()->recipes().preview);
    }
}

void ConfigurePage::advance()
{
    m_form->validate([this] {
        if (!isHidden()) {
            Q_EMIT finished();
        }
    });
}

NextStep ConfigurePage::next() const
{
    return {tr("Next"), true,
            m_form->hasErrors() ? tr("A value needs your attention. Next takes you to it.") : QString()};
}

} // namespace jetwright
