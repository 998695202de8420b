// Follows pointers through variables, casts and calls, without regard to the order of statements.
#pragma once

#include "core/helpers/clang/clang_unit.h"

#include <unordered_map>

namespace cldeck {

class PointerFlow {
public:
    /// Takes in a function's definition. Add all of a unit's before asking.
    void add(CXCursor function);
    [[nodiscard]] PointerUse useOf(CXCursor parameter) const;

private:
    /// Variables and parameters. A function stands for what it returns.
    using Holders = std::vector<CXCursor>;

    struct Holder {
        Holders takers; // Those that get its value.
        PointerUse use;
    };
    struct Identity {
        std::size_t operator()(CXCursor cursor) const { return clang_hashCursor(cursor); }
        bool operator()(CXCursor one, CXCursor other) const { return clang_equalCursors(one, other) != 0; }
    };

    /// Returns where a pointer comes from, or with `isAddressed`, the address of an object.
    Holders walk(CXCursor cursor, bool isAddressed = false);
    Holders walkCall(CXCursor call);
    Holders walkOperands(CXCursor cursor, std::span<const CXCursor> operands, bool isAddressed);
    void pass(const Holders& from, CXCursor taker);
    void access(const Holders& through, CXType type, bool isExchange = false);
    /// The pointer goes where it is not followed: into memory, or into an integer.
    void lose(const Holders& holders);

    CXCursor m_function = clang_getNullCursor();
    std::unordered_map<CXCursor, Holder, Identity, Identity> m_holders;
};

} // namespace cldeck
