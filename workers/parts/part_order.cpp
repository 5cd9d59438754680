#include "workers/parts/part_order.h"

#include "workers/core/text.h"
#include "workers/library/matching.h"
#include "workers/parts/part_answers.h"
#include "workers/parts/tr.h"
#include "workers/recipe/plan_parts.h"

#include <algorithm>

namespace jetwright {
namespace {

class PartOrder {
public:
    PartOrder(const PartsRequest& request, const Facts& facts) : m_request(request), m_facts(facts) {}

    Result<QList<PartSubject>> order()
    {
        for (const QString& id : m_request.recipes.named) {
            JW_TRY(add(*m_request.recipes.find(id)));
        }
        for (PartSubject& part : m_parts) {
            part.answers.removeIf(
                [&](const Answers::iterator& answer) { return !isFor(part.recipe, answer.key()); });
        }
        return m_parts;
    }

private:
    qsizetype indexOf(const QString& id) const
    {
        const auto found =
            std::ranges::find(m_parts, id, [](const PartSubject& part) { return part.recipe.id; });
        return found == m_parts.end() ? -1 : found - m_parts.begin();
    }

    /// A named recipe that provides a fact meets a need for the recipe that usually does.
    const Recipe& recipeFor(const Need& need) const
    {
        const Recipe& usual = *m_request.recipes.find(need.id);
        for (const QString& id : m_request.recipes.named) {
            const Recipe& named = *m_request.recipes.find(id);
            if (!m_path.contains(id) && !sharedProvision(named, usual).isEmpty()) {
                return named;
            }
        }
        return usual;
    }

    static QString sharedProvision(const Recipe& one, const Recipe& other)
    {
        for (const Provision& provision : one.body->provides) {
            if (std::ranges::count(other.body->provides, provision.name, &Provision::name) > 0) {
                return provision.name;
            }
        }
        return {};
    }

    Status add(const Recipe& recipe)
    {
        if (const qsizetype first = m_path.indexOf(recipe.id); first >= 0) {
            return Error{Cause::BadInput,
                         Tr::tr("Recipes need each other in a circle: %1.")
                             .arg((m_path.mid(first) << recipe.id).join(u" > "_s)),
                         Tr::tr("Take one of them out of the \"needs\" of another.")};
        }
        if (indexOf(recipe.id) >= 0) {
            return {};
        }
        PartSubject part{recipe, m_request.recipes.named.contains(recipe.id),
                         answersOfPart(recipe, m_request.answers)};
        for (auto answer = part.answers.begin(); answer != part.answers.end(); ++answer) {
            if (namesPython({{answer.key(), {}}}) && findEnvironment(m_facts, *answer) != nullptr) {
                *answer = m_facts.pythonPath;
            }
        }
        const QList<Need>& needs = recipe.body->needs;
        const Scope scope =
            needs.isEmpty() ? Scope() : resolveVariables(*recipe.body, m_facts, part.answers).scope;
        m_path += recipe.id;
        for (const Need& need : needs) {
            if (need.when.holds(scope)) {
                const Recipe& needed = recipeFor(need);
                JW_TRY(add(needed));
                part.needs += indexOf(needed.id);
            }
        }
        m_path.removeLast();
        JW_TRY(relateToEarlier(part));
        m_parts += part;
        return {};
    }

    /// A recipe that reads a fact needs the earlier part that provides it, whether or not it says so.
    Status relateToEarlier(PartSubject& part) const
    {
        for (qsizetype index = 0; index < m_parts.size(); ++index) {
            const Recipe& earlier = m_parts[index].recipe;
            if (const QString name = sharedProvision(earlier, part.recipe); !name.isEmpty()) {
                return Error{
                    Cause::BadInput,
                    Tr::tr("%1 and %2 clash: both provide %3.").arg(earlier.id, part.recipe.id, name),
                    Tr::tr("One Python can hold only one of them. Use separate jobs.")};
            }
            const auto isRead = [&part](const Provision& provision) {
                return std::ranges::count(part.recipe.body->references, provision.name, &Reference::name) > 0;
            };
            if (std::ranges::any_of(earlier.body->provides, isRead)) {
                part.needs += index;
            }
        }
        std::ranges::sort(part.needs);
        part.needs.resize(std::unique(part.needs.begin(), part.needs.end()) - part.needs.begin());
        return {};
    }

    /// A plain name that no part declares is an extra variable for all. What the board has already is not
    /// built, so its names do not count.
    bool isFor(const Recipe& recipe, const QString& name) const
    {
        const auto takes = [&](const PartSubject& other) {
            const QList<Provision>& provides = other.recipe.body->provides;
            return other.recipe.body->variable(name) != nullptr &&
                   (other.isNamed || provides.isEmpty() || !installedPackage(m_facts, provides.first().name));
        };
        return recipe.body->variable(name) != nullptr ||
               m_request.answers.contains(withKey(recipe.id, name)) ||
               (std::ranges::none_of(m_parts, takes) && !m_request.recipes.declaresSecret(name));
    }

    const PartsRequest& m_request;
    const Facts& m_facts;
    QList<PartSubject> m_parts;
    QStringList m_path; ///< The recipes whose needs are being added.
};

} // namespace

Result<QList<PartSubject>> orderParts(const PartsRequest& request, const Facts& facts)
{
    return PartOrder(request, facts).order();
}

} // namespace jetwright
