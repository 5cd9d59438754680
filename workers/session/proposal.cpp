#include "workers/session/proposal.h"

#include "workers/core/text.h"
#include "workers/parts/project_needs.h"
#include "workers/recipe/answers.h"
#include "workers/recipe/catalogue.h"
#include "workers/record/job_outlook.h"
#include "workers/session/builder_checks.h"
#include "workers/session/builder_choice.h"
#include "workers/session/tr.h"

namespace jetwright {
namespace {

Checks checksOf(const JobRecord& record, const Survey& survey = {})
{
    return checksWithBuilder(runChecks(record.plan, factsForBuilding(record),
                                       {survey, record.board.isThisComputer(), record.shareInternet}),
                             record);
}

/// The blockers of `next`, and the warnings that the job did not have before.
Checks newFindings(Connector& connector, const JobRecord& before, JobRecord next, const CancelToken& cancel)
{
    Checks findings = checksOf(next);
    if (hasBlocker(findings)) {
        // The board may have been mended since the job began.
        const VisitRequest request{before.address, before.board.key, before.facts.workFolder};
        if (const Result<BoardVisit> now = visitBoard(connector, request, {}, cancel)) {
            next.facts = now->facts;
            // What the job itself has taken of the disk is not missing.
            next.facts.diskFreeMb = std::max(now->facts.diskFreeMb, before.facts.diskFreeMb);
            findings = checksOf(next);
        }
    }
    findings.removeIf([known = checksOf(before)](const Check& check) {
        return check.level != Check::Level::Blocker &&
               std::ranges::count(known, check.message, &Check::message) > 0;
    });
    return findings;
}

} // namespace

Proposal::Proposal(JobRecord record, const QString& explanation)
    : m_record(std::move(record)), m_approval(rootApproval(m_record))
{
    // A change to the system is itself the answer to a finding.
    if (m_record.purpose == JobRecord::Purpose::Build) {
        m_findings = checksOf(m_record);
    } else if (!m_approval) {
        m_approval = changeApproval(m_record);
    }
    if (m_approval && !explanation.isEmpty()) {
        m_approval->explanation = explanation;
    }
}

Result<Proposal> Proposal::toBuild(const JobServices& services, const BuildRequest& request,
                                   const CancelToken& cancel)
{
    const Result<RecipeSet> recipes = gatherRecipes(request.recipes);
    JW_TRY(recipes);
    const Result<Answers> answers = applySettings(*recipes, request.answers, {});
    JW_TRY(answers);
    JobRecord record{.address = request.board.address,
                     .board = request.board.peer,
                     .facts = request.board.facts,
                     .answers = withNeedsOfProjects(*recipes, *answers),
                     .takesFirstFit = request.takesFirstFit,
                     .install = request.install,
                     .shareInternet = request.shareInternet,
                     .sharePrivateNetworks = request.sharePrivateNetworks,
                     .replaces = request.replaces};
    if (request.builder) {
        record.builder = request.builder->builder;
    }
    JW_TRY(planInto(record, *recipes, services, cancel));
    Proposal proposal(record);
    if (request.builder && request.builder->problem) {
        const Error& problem = *request.builder->problem;
        proposal.m_builderProblems +=
            Check{u"builder"_s, Check::Level::Blocker, problem.message, problem.nextStep};
        proposal.m_findings = proposal.m_builderProblems + proposal.m_findings;
    }
    proposal.m_recipes = *recipes;
    for (const Job& job : record.board.key.isEmpty() ? QList<Job>() : services.store.list().jobs) {
        if (!job.history.hasEnded() && job.record.board.key == record.board.key &&
            !job.record.isOnBuilder() && !record.builder) {
            proposal.m_otherBuilds += job.record.plan.title;
        }
    }
    if (const QList<Recipe> outside = outsideRecipes(*recipes, record.plan); !outside.isEmpty()) {
        proposal.m_approval = recipeApproval(record, outside);
    }
    return proposal;
}

Result<Proposal> Proposal::toResume(const JobServices& services, const QString& id,
                                    const ResumeOptions& options, const CancelToken& cancel)
{
    const Result<Job> job = services.store.load(id);
    JW_TRY(job);
    Proposal proposal;
    JobRecord& record = proposal.m_record = job->record;
    const bool leavesBuilder = options.onBoard && record.builder;
    if (leavesBuilder) {
        record.builder.reset();
    }
    record.install = record.install || options.install;
    record.shareInternet = record.shareInternet || options.shareInternet;
    record.helpers = record.builder ? QList<Helper>() : options.helpers.value_or(record.helpers);
    record.results.clear();
    record.wheelProblems.clear();
    QList<Recipe> outside;
    // A fix, a flash and an install from the library have no recipe.
    if (!record.recipeText.isEmpty() || !options.changes.isEmpty()) {
        const Result<RecipeSet> recipes = recipesToResumeWith(record);
        JW_TRY(recipes);
        const QList<Recipe> edited = editedRecipes(*recipes, record);
        if (!edited.isEmpty() || !options.changes.isEmpty() || leavesBuilder) {
            record.formerSecrets = record.secrets();
            record.answers.insert(options.changes);
            JW_TRY(planInto(record, *recipes, services, cancel));
            proposal.m_findings = newFindings(*services.connector, job->record, record, cancel);
            // What the job has run already is not asked about again.
            outside = outsideRecipes(*recipes, record.plan);
            outside.removeIf([&](const Recipe& recipe) {
                return std::ranges::count(edited, recipe.id, &Recipe::id) == 0 &&
                       (recipe.id == job->record.plan.recipeId ||
                        job->record.partRecipes.contains(recipe.id));
            });
        }
        for (const Recipe& recipe : edited) {
            proposal.m_findings +=
                Check{u"recipe-edited"_s, Check::Level::Warning,
                      Tr::tr("%1 has changed since this build last ran.").arg(recipe.path),
                      Tr::tr("The build goes on with the new text, from the first stage that differs.")};
        }
    }
    if (options.install && record.plan.installStages.isEmpty()) {
        return Error{Cause::BadInput, Tr::tr("The recipe %1 has no install steps.").arg(record.plan.recipeId),
                     Tr::tr("Install its result by hand. It is on the board in %1/artifacts.")
                         .arg(record.boardFolder)};
    }
    if (options.install && hasFaultyWheel(*job)) {
        proposal.m_findings +=
            Check{u"faulty-wheel"_s, Check::Level::Warning, Tr::tr("The wheel is damaged or mislabelled."),
                  job->record.wheelProblems.join(u' ')};
    }
    proposal.m_resumption = {options.verbose, options.install};
    proposal.m_approval =
        outside.isEmpty() ? rootApproval(record, job->record) : recipeApproval(record, outside);
    return proposal;
}

Status Proposal::survey(Connector& connector, const CancelToken& cancel)
{
    const auto connection = connector.open(m_record.address, {.expectedKey = m_record.board.key}, cancel);
    JW_TRY(connection);
    Plan surveyed = m_record.plan;
    if (m_record.shareInternet) {
        surveyed.requirements.urls.clear();
    }
    const Result<Survey> found = surveyBoard(**connection, surveyed, m_record.facts, cancel);
    JW_TRY(found);
    m_findings = m_builderProblems + checksOf(m_record, *found);
    return {};
}

QString Proposal::problems() const
{
    QStringList lines;
    for (const Check& check : m_findings) {
        if (check.level != Check::Level::Ok) {
            lines << Tr::tr("%1: %2").arg(levelText(check.level),
                                          (check.message + u' ' + check.reason).trimmed());
        }
    }
    return lines.join(u'\n');
}

Status Proposal::blocker() const
{
    if (hasBlocker(m_findings)) {
        return Error{Cause::Conflict, Tr::tr("Nothing was started: a blocker stands in the way."),
                     problems()};
    }
    return {};
}

Result<Approved> Proposal::approve() const
{
    JW_TRY(blocker());
    for (const Recipe& recipe : m_approval.value_or(Approval()).outsideRecipes) {
        JW_TRY(approveRecipe(recipe));
    }
    return Approved(m_record, m_resumption);
}

Result<QString> approveAndStart(const JobServices& services, const Proposal& proposal,
                                const StepReport& report, const CancelToken& cancel)
{
    const Result<Approved> approved = proposal.approve();
    JW_TRY(approved);
    return startJob(services, *approved, report, cancel);
}

} // namespace jetwright
