// What all ways of instrumenting share: copying a kernel's functions with hidden parameters, and putting units
// together.
//
// An instrumented function has a name of its own. The original stays beside it where code that is copied as it is calls
// it.
#pragma once

#include "core/rewriter/syntax.h"

#include <set>

namespace cldeck::rewriter {

class Pass {
public:
    /// With `keepsOriginal`, all of the original functions stay.
    Pass(std::span<const Unit> units, bool keepsOriginal);
    Pass(const Pass&) = delete;
    Pass& operator=(const Pass&) = delete;
    virtual ~Pass() = default;

    /// The instrumented text of each unit.
    std::vector<SourceUnit> rewrite();

protected:
    using Rewrite = std::function<std::string(const Node&)>;

    /// The parameters to append. All declarations of a function must get the same.
    virtual std::string hiddenParameters(const Function& function) = 0;
    /// What goes between a function's braces.
    virtual std::string body(const Function& function) = 0;
    /// Rewrites any node of a body.
    virtual std::string rewritten(const Node& node) = 0;
    /// What goes before a unit. It is asked for when all units have been rewritten.
    virtual std::string prelude() = 0;

    [[nodiscard]] const Unit& unit() const { return *m_unit; }
    [[nodiscard]] const Outline& outline() const { return *m_unit->outline; }
    [[nodiscard]] SourceLine lineOf(pp::FileLine place) const;
    /// The instrumented function that a call leads to. Null for a built-in, and for a function that was not read.
    [[nodiscard]] const Piece* calleeOf(const Node& call) const;
    [[nodiscard]] bool isKernel(std::string_view function) const { return m_kernels.contains(function); }
    [[nodiscard]] bool isDefined(std::string_view function) const { return m_defined.contains(function); }
    /// Whether the tokens may lead to a barrier of the work-group.
    [[nodiscard]] bool synchronizes(Range range) const;

    /// The tokens as they are.
    std::string copied(Range range);
    /// The node's tokens, with each child rewritten.
    std::string spliced(const Node& node, const Rewrite& child);
    std::string spliced(const Node& node);
    /// The node's tokens, with this text for one child and the others rewritten.
    std::string splicedWith(const Node& node, const Node& child, const std::string& text);
    /// The statements of a function's body.
    std::string statementsOf(const Function& function);

private:
    /// The rewritten text of an arm of an `if` or a `switch`, in a form that PoCL compiles correctly.
    [[nodiscard]] std::string asArm(const Node& arm, const std::string& text) const;
    /// Whether the function belongs to this unit alone.
    [[nodiscard]] bool isOwn(std::string_view function) const;
    /// The macros CLDECK_INLINE and CLDECK_APART for the functions of a prelude, CLDECK_NAME for a name that no other
    /// unit has, and the declaration CLDECK_AFTER_BARRIER.
    [[nodiscard]] std::string qualifiers() const;
    std::string instrumented(const Function& function);
    void keepOriginalsCalled(std::span<const Unit> units);
    std::string assemble(const std::map<const Piece*, std::string>& added);

    std::span<const Unit> m_units;
    bool m_keepsOriginal;
    const Unit* m_unit = nullptr;
    std::set<std::string_view> m_defined;
    std::set<std::string_view> m_kernels;
    std::map<std::string_view, const Piece*> m_instrumented;
    std::set<std::string_view> m_originals; // The functions that copied text calls.
};

} // namespace cldeck::rewriter
