#include "workers/parts/part_answers.h"

#include "workers/core/text.h"
#include "workers/recipe/answers.h"
#include "workers/recipe/plan_parts.h"
#include "workers/recipe/recipe_body.h"

namespace jetwright {

Answers answersOfPart(const Recipe& recipe, const Answers& answers)
{
    Answers plain;
    Answers own;
    for (auto answer = answers.begin(); answer != answers.end(); ++answer) {
        const QString name = answer.key().section(u'.', -1);
        if (name == answer.key()) {
            plain[name] = *answer;
        } else if (answer.key() == withKey(recipe.id, name) && name != originVariable) {
            own[name] = *answer;
        }
    }
    plain.insert(own);
    return plain;
}

Answers withAnswersOfPart(const Recipe& recipe, bool isAlone, Answers answers, const Answers& edited)
{
    static const QStringList ofTheBoard{u"PYTHON"_s, u"USE_CUDA"_s, u"CUDA_HOME"_s, u"CUDA_ARCHITECTURES"_s};
    const Answers before = answersOfPart(recipe, answers);
    for (const QString& name : before.keys()) {
        if (!edited.contains(name)) {
            answers.remove(name);
            answers.remove(withKey(recipe.id, name));
        }
    }
    for (auto value = edited.begin(); value != edited.end(); ++value) {
        const QString own = withKey(recipe.id, value.key());
        const bool isShared =
            isAlone || ofTheBoard.contains(value.key()) || recipe.body->variable(value.key()) == nullptr;
        if (!before.contains(value.key()) || before[value.key()] != *value) {
            answers[isShared && !answers.contains(own) ? value.key() : own] = *value;
        }
    }
    return answers;
}

} // namespace jetwright
