// The sanitizer's pass. It makes each access, and each operation that can be undefined, log its failures.
//
// Every pointer has the bounds of the object that it was made from, so an access is judged by what it is meant for, and
// not by where it lands. An access outside those bounds is left out, and a read gives zero. No barrier and no return is
// added. The checks sit in statement expressions, which keep the order and the conditions of evaluation.
#pragma once

#include "core/rewriter/check_prelude.h"
#include "core/rewriter/pass.h"

namespace cldeck::rewriter {

class CheckPass : public Pass {
public:
    explicit CheckPass(std::span<const Unit> units) : Pass(units, false) {}

    Instrumented instrument(const Unit& home, const Function& kernel);

private:
    /// A statement expression that is being put together.
    class Block {
    public:
        explicit Block(CheckPass& pass) : m_names(pass.m_names) {}

        /// Adds a variable, and returns its name.
        std::string let(std::string_view value, std::string_view type = "__auto_type");
        void add(std::string_view statement) { m_text.append(statement).append("; "); }
        [[nodiscard]] std::string yield(std::string_view result) const;

    private:
        std::uint64_t& m_names;
        std::string m_text;
    };

    /// `bounds` is an expression without effects, which is valid once `text` has been evaluated.
    struct Traced {
        std::string text;
        std::string bounds;
    };

    /// An lvalue whose operands have been evaluated into a block.
    struct Place {
        std::string text;
        std::string whole = {}; // The same without a vector's components, which have no address.
        Space space = Space::Private;
        std::string bounds = {}; // If it is reached through a pointer whose range needs a check.
        bool isBehindPointer = false;
        std::string tag = {};                     // An expression that names its object.
        std::string variable = {};                // Unless it is behind a pointer.
        std::vector<std::string> subscripts = {}; // The checks of those.
        bool hasInnerSubscript = false;
    };

    // check_pass.cpp: functions, statements and sites.
    std::string hiddenParameters(const Function& function) override;
    std::string body(const Function& function) override;
    std::string rewritten(const Node& node) override;
    std::string prelude() override;
    std::string kernelPrologue(const Function& function);
    std::string expression(const Node& node);
    std::string opaque(const Node& node);
    std::string forLoop(const Node& node);
    std::string returnStatement(const Node& node);
    std::string initializer(const Node& node);
    /// Returns the context and the site, as the first arguments of a check.
    std::string site(const Node& node, CheckSite::Kind kind, AccessUse use = AccessUse::Read, std::string detail = {});
    void addGap(const Node& node, CheckGap::Kind kind, std::string_view name = {});
    [[nodiscard]] bool isProven(const Node& node) const { return m_proven.contains(node.at); }
    [[nodiscard]] const Variable& variableOf(const Node& node) const { return unit().variables[node.variable]; }
    /// The variable's number, and its address space.
    std::uint32_t tagOf(const Variable& variable);

    // check_pointers.cpp: the bounds that go with pointers.
    Traced pointer(const Node& node);
    Traced pointerCast(const Node& node);
    Traced pointerChoice(const Node& node);
    Traced address(const Node& node);
    Traced lookedUp(const Node& node, const std::string& text);
    /// The pointer, for a place in memory or an integer.
    std::string escaping(const Node& node);
    /// The pointer, with its bounds assigned to `target`. `like` is an lvalue of its type.
    std::string withBoundsIn(const std::string& target, const Node& node, const std::string& like);
    std::string newBounds();
    std::string boundsOfOpaqueType(const Node& node);
    [[nodiscard]] bool hasCompanion(const Node& node) const;

    // check_memory.cpp: loads and stores.
    /// An lvalue that is not accessed.
    std::string lvalue(const Node& node);
    Place place(const Node& node, Block& block, AccessUse use);
    Place placeBehind(const Node& base, const Node* index, const Node& node, Block& block);
    Place elementOf(const Node& node, Block& block, AccessUse use);
    /// Whether the access may be made. Empty if it always may.
    std::string permission(const Node& node, const Place& target, std::string_view use);
    [[nodiscard]] bool needsCheck(const Node& node) const;
    std::string load(const Node& node);
    std::string store(const Node& node);
    std::string update(const Node& node);
    static std::string declareValue(const Type& type, const Place& target, Block& block, const std::string& value = {});

    // check_arithmetic.cpp.
    [[nodiscard]] bool isChecked(const Node& node) const;
    std::string arithmetic(const Node& node);
    std::string exact(const Node& node, bool isRoot);
    std::string floatTree(const Node& node);
    /// Evaluates the operands of a tree of floating-point operations, and gives the same tree over their values.
    Node withOperandsIn(Block& block, const Node& node);
    std::string rankOfOperands(const Node& node);
    void checkMade(Block& block, const Node& node, const std::string& result, const std::string& operands);

    // check_calls.cpp.
    Traced call(const Node& node);
    Traced ownCall(const Node& node);
    std::string builtinCall(const Node& node);
    std::string imageCall(const Node& node);
    /// Returns whether the call may be made, or nothing if it always may.
    std::string checkPointers(const Node& node, Block& block, std::vector<std::string>& arguments,
                              std::span<const std::string> bounds);
    void checkOperands(const Node& node, Block& block, std::vector<std::string>& arguments);

    Instrumented m_result;
    CheckPrelude m_prelude;
    std::map<const Variable*, std::uint32_t> m_objects;
    std::size_t m_mostArguments = 0;
    bool m_looksUp = false;
    bool m_hasOpaque = false;
    bool m_hasEscapes = false; // Of pointers to global memory.

    const Function* m_function = nullptr;
    std::string m_declarations; // Of the function's temporary bounds.
    std::uint64_t m_names = 0;
    std::set<TokenIndex> m_proven;
    int m_discarding = 0; // Above 0 where a value may be computed only to be thrown away, as in select().
};

bool isNull(const Node& node);

constexpr bool mayBeGlobal(Space space)
{
    return space == Space::Global || space == Space::Generic;
}

} // namespace cldeck::rewriter
