#include "workers/recipe/condition.h"

#include "workers/board/versions.h"
#include "workers/core/text.h"
#include "workers/recipe/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace jetwright {

struct Condition::Node {
    enum class Kind { All, Any, Not, Maybe, Test };
    struct Operand {
        QString text;
        bool isName = false;
    };

    Kind kind = Kind::Test;
    QList<std::shared_ptr<const Node>> children;
    Operand left;
    QString relation; ///< Empty for a name on its own.
    QList<Operand> right;
};

namespace {

using Node = Condition::Node;
using NodePointer = std::shared_ptr<const Node>;

constexpr qsizetype maxLength = 2000;
constexpr int maxDepth = 32;

NodePointer joined(Node::Kind kind, const QList<NodePointer>& children)
{
    return std::make_shared<Node>(Node{.kind = kind, .children = children});
}

class ConditionParser {
public:
    Result<NodePointer> parse(const QString& text)
    {
        if (text.size() > maxLength) {
            return Error{Cause::BadInput,
                         Tr::tr("The condition is longer than %1 characters.").arg(maxLength)};
        }
        static const QRegularExpression token(uR"('[^']*'|"[^"]*"|\w[\w.]*|[=!<>]=|&&|\|\||\S)"_s);
        for (auto matches = token.globalMatch(text); matches.hasNext();) {
            m_tokens += matches.next().captured();
        }
        NodePointer root = parseAny(0);
        if (m_next < m_tokens.size()) {
            failHere();
        }
        JW_TRY(m_status);
        return root;
    }

private:
    bool take(QStringView word)
    {
        const bool found = m_status && m_tokens.value(m_next) == word;
        m_next += found ? 1 : 0;
        return found;
    }

    void expect(QStringView word)
    {
        if (!take(word)) {
            failHere();
        }
    }

    void failHere()
    {
        if (m_status) {
            m_status =
                Error{Cause::BadInput,
                      m_next < m_tokens.size()
                          ? Tr::tr("The condition cannot have %1 at that place.").arg(m_tokens[m_next])
                          : Tr::tr("The condition ends too early."),
                      Tr::tr("Write it like this: USE_CUDA and (cuda >= 11.4 or not arch == 'aarch64')")};
        }
    }

    NodePointer parseAny(int depth)
    {
        QList<NodePointer> children{parseAll(depth)};
        while (take(u"or")) {
            children += parseAll(depth);
        }
        return joined(Node::Kind::Any, children);
    }

    NodePointer parseAll(int depth)
    {
        QList<NodePointer> children{parseTerm(depth)};
        while (take(u"and")) {
            children += parseTerm(depth);
        }
        return joined(Node::Kind::All, children);
    }

    NodePointer parseTerm(int depth)
    {
        if (depth > maxDepth && m_status) {
            m_status =
                Error{Cause::BadInput, Tr::tr("The condition is nested more than %1 deep.").arg(maxDepth)};
        }
        if (take(u"not")) {
            return joined(Node::Kind::Not, {parseTerm(depth + 1)});
        }
        if (m_tokens.value(m_next + 1) == u"(" && take(u"maybe")) {
            return joined(Node::Kind::Maybe, {parseTerm(depth + 1)});
        }
        if (take(u"(")) {
            NodePointer inner = parseAny(depth + 1);
            expect(u")");
            return inner;
        }
        return std::make_shared<Node>(parseTest());
    }

    Node parseTest()
    {
        Node test{.left = parseOperand()};
        if (take(u"in")) {
            test.relation = u"=="_s;
            expect(u"[");
            do {
                test.right += parseOperand();
            } while (take(u","));
            expect(u"]");
            return test;
        }
        for (const QString& relation : {u"=="_s, u"!="_s, u"<="_s, u">="_s, u"<"_s, u">"_s, u"contains"_s}) {
            if (take(relation)) {
                test.relation = relation;
                test.right += parseOperand();
                break;
            }
        }
        return test;
    }

    Node::Operand parseOperand()
    {
        static const QStringList keywords{u"and"_s, u"or"_s, u"not"_s, u"in"_s, u"contains"_s};
        const QString word = m_tokens.value(m_next, u" "_s);
        const bool quoted = word.size() > 1 && (word[0] == u'\'' || word[0] == u'"');
        if (!quoted && (keywords.contains(word) || (!word[0].isLetterOrNumber() && word[0] != u'_'))) {
            failHere();
            return {};
        }
        ++m_next;
        return {quoted ? word.mid(1, word.size() - 2) : word, !quoted && !word[0].isDigit()};
    }

    QStringList m_tokens;
    qsizetype m_next = 0;
    Status m_status;
};

std::optional<QString> valueOf(const Node::Operand& operand, const Scope& scope)
{
    if (operand.isName && !scope.contains(operand.text)) {
        return {};
    }
    return operand.isName ? scope[operand.text] : operand.text;
}

bool relates(const QString& left, const QString& relation, const QString& right)
{
    if (relation == u"contains") {
        // In a list of versions, 4.8 must not pass for 8.
        static const QRegularExpression versions(uR"(\A[\d.,]+\z)"_s);
        return versions.match(left).hasMatch() ? left.split(u',').contains(right)
                                               : left.contains(right, Qt::CaseInsensitive);
    }
    const std::optional<int> order = compareToBound(left, right);
    if (relation == u"==" || relation == u"!=") {
        static const QRegularExpression dotted(uR"(\A\d+(\.\d+)*\z)"_s);
        const bool equal = order && dotted.match(right).hasMatch() ? *order == 0 : left == right;
        return equal == (relation == u"==");
    }
    if (!order) {
        return false;
    }
    return *order == 0 ? relation.endsWith(u'=') : relation.startsWith(*order < 0 ? u'<' : u'>');
}

/// `undecided` is what a comparison with an unknown value gives. Inside "maybe", that is whatever lets the
/// whole hold, so each "not" turns it over.
bool evaluate(const NodePointer& node, const Scope& scope, std::optional<bool> undecided = {})
{
    if (!node) {
        return true;
    }
    if (node->kind == Node::Kind::Maybe) {
        undecided = true;
    } else if (node->kind == Node::Kind::Not && undecided) {
        undecided = !*undecided;
    }
    const auto childHolds = [&](const NodePointer& child) { return evaluate(child, scope, undecided); };
    switch (node->kind) {
    case Node::Kind::All:
    case Node::Kind::Maybe:
        return std::ranges::all_of(node->children, childHolds);
    case Node::Kind::Any:
        return std::ranges::any_of(node->children, childHolds);
    case Node::Kind::Not:
        return std::ranges::none_of(node->children, childHolds);
    case Node::Kind::Test:
        break;
    }
    const std::optional<QString> left = valueOf(node->left, scope);
    if (node->relation.isEmpty()) {
        return left && !left->isEmpty() && *left != u"0";
    }
    return std::ranges::any_of(node->right, [&](const Node::Operand& operand) {
        const std::optional<QString> right = valueOf(operand, scope);
        return left && right ? relates(*left, node->relation, *right) : undecided.value_or(false);
    });
}

void collectNames(const NodePointer& node, QStringList& names)
{
    if (!node) {
        return;
    }
    for (const NodePointer& child : node->children) {
        collectNames(child, names);
    }
    for (const Node::Operand& operand : QList{node->left} + node->right) {
        if (operand.isName) {
            names += operand.text;
        }
    }
}

} // namespace

Result<Condition> Condition::parse(const QString& text)
{
    const Result<NodePointer> root = ConditionParser().parse(text);
    JW_TRY(root);
    Condition condition;
    condition.m_root = *root;
    return condition;
}

Condition Condition::equals(const QString& name, const QString& text)
{
    Condition condition;
    condition.m_root =
        std::make_shared<Node>(Node{.left = {name, true}, .relation = u"=="_s, .right = {{text, false}}});
    return condition;
}

Condition Condition::allOf(const QList<Condition>& conditions)
{
    QList<NodePointer> children;
    for (const Condition& condition : conditions) {
        if (condition.m_root) {
            children += condition.m_root;
        }
    }
    Condition all;
    all.m_root = children.isEmpty() ? nullptr : joined(Node::Kind::All, children);
    return all;
}

bool Condition::holds(const Scope& scope) const
{
    return evaluate(m_root, scope);
}

QStringList Condition::names() const
{
    QStringList found;
    collectNames(m_root, found);
    return found;
}

} // namespace jetwright
