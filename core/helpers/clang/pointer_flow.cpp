#include "core/helpers/clang/pointer_flow.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/helpers/clang/clang_layout.h"

#include <unordered_set>

namespace cldeck {
namespace {

CXType canonicalTypeOf(CXCursor cursor)
{
    return clang_getCanonicalType(clang_getCursorType(cursor));
}

/// libclang has a parameter's type as it was written, so an array counts as a pointer.
CXType targetOf(CXCursor cursor)
{
    const CXType type = canonicalTypeOf(cursor);
    return type.kind == CXType_Pointer ? clang_getPointeeType(type) : clang_getArrayElementType(type);
}

bool isPointing(CXCursor cursor)
{
    return targetOf(cursor).kind != CXType_Invalid;
}

bool pointsTo(CXCursor pointer, CXCursor object)
{
    return isPointing(pointer) && clang_equalTypes(targetOf(pointer), canonicalTypeOf(object)) != 0;
}

std::vector<CXCursor> partsOf(CXCursor cursor)
{
    std::vector<CXCursor> operands;
    forEachChild(cursor, [&operands](CXCursor child) {
        if (clang_isReference(child.kind) == 0 && clang_isAttribute(child.kind) == 0)
            operands.push_back(child);
    });
    return operands;
}

/// Whether it names an object behind the pointer that is its first operand.
bool isDereference(CXCursor cursor, CXCursor operand)
{
    const bool isSwizzle =
        cursor.kind == CXCursor_UnexposedExpr && targetOf(operand).kind == CXType_ExtVector && !isPointing(cursor);
    return isPointing(operand) &&
           (isSwizzle || cursor.kind == CXCursor_ArraySubscriptExpr || cursor.kind == CXCursor_MemberRefExpr ||
            (cursor.kind == CXCursor_UnaryOperator && pointsTo(operand, cursor)));
}

void merge(PointerUse& use, const PointerUse& other)
{
    std::ranges::copy_if(other.types, std::back_inserter(use.types),
                         [&use](const Layout& type) { return !holds(use.types, type); });
    use.mayWrite = use.mayWrite || other.mayWrite;
    use.isExchanged = use.isExchanged || other.isExchanged;
}

} // namespace

void PointerFlow::add(CXCursor function)
{
    m_function = function;
    for (const CXCursor part : partsOf(function))
        walk(part);
}

PointerUse PointerFlow::useOf(CXCursor parameter) const
{
    PointerUse use;
    std::unordered_set<CXCursor, Identity, Identity> seen = {parameter};
    for (Holders open = {parameter}; !open.empty();) {
        const auto holder = m_holders.find(open.back());
        open.pop_back();
        if (holder == m_holders.end())
            continue;
        merge(use, holder->second.use);
        std::ranges::copy_if(holder->second.takers, std::back_inserter(open),
                             [&seen](CXCursor taker) { return seen.insert(taker).second; });
    }
    return use;
}

PointerFlow::Holders PointerFlow::walk(CXCursor cursor, bool isAddressed)
{
    if (cursor.kind == CXCursor_UnaryExpr) // sizeof and its like evaluate nothing.
        return {};
    if (cursor.kind == CXCursor_CallExpr)
        return walkCall(cursor);
    if (cursor.kind == CXCursor_DeclRefExpr) {
        const Holders named = isPointing(cursor) ? Holders{clang_getCursorReferenced(cursor)} : Holders();
        if (isAddressed)
            lose(named);
        return isAddressed ? Holders() : named;
    }
    const std::vector<CXCursor> operands = partsOf(cursor);
    if (operands.empty())
        return {};
    Holders value = walkOperands(cursor, operands, isAddressed);
    if (cursor.kind == CXCursor_VarDecl || cursor.kind == CXCursor_ReturnStmt)
        pass(value, cursor.kind == CXCursor_VarDecl ? cursor : m_function);
    else if (cursor.kind == CXCursor_InitListExpr || (cursor.kind == CXCursor_CStyleCastExpr && !isPointing(cursor) &&
                                                      canonicalTypeOf(cursor).kind != CXType_Void))
        lose(value);
    else if (isAddressed || isPointing(cursor))
        return value;
    return {};
}

PointerFlow::Holders PointerFlow::walkOperands(CXCursor cursor, std::span<const CXCursor> operands, bool isAddressed)
{
    const CXCursor first = operands.front();
    // An array that is a member of something decays to its address.
    isAddressed = isAddressed || (isPointing(cursor) && canonicalTypeOf(cursor).kind != CXType_Pointer &&
                                  cursor.kind == CXCursor_MemberRefExpr);
    const bool dereferences = isDereference(cursor, first);
    const bool takesAddress = cursor.kind == CXCursor_UnaryOperator && pointsTo(cursor, first);
    Holders value = walk(first, takesAddress || (isAddressed && !dereferences));
    if (dereferences && !isAddressed)
        access(std::exchange(value, {}), targetOf(first));
    // Of two pointers, only an assignment and a comma make a third.
    const bool assigns = cursor.kind == CXCursor_BinaryOperator && isPointing(cursor) && isPointing(first);
    for (const CXCursor operand : operands.subspan(1)) {
        const Holders other = walk(operand);
        if (assigns && first.kind == CXCursor_DeclRefExpr)
            pass(other, clang_getCursorReferenced(first));
        else if (assigns && (value.empty() || first.kind == CXCursor_ParenExpr))
            lose(other);
        value.insert(value.end(), other.begin(), other.end());
    }
    return value;
}

PointerFlow::Holders PointerFlow::walkCall(CXCursor call)
{
    const CXCursor definition = clang_getCursorDefinition(clang_getCursorReferenced(call));
    const int parameters = definition.kind == CXCursor_FunctionDecl ? clang_Cursor_getNumArguments(definition) : 0;
    const std::string name = takeString(clang_getCursorSpelling(call));
    Holders result = parameters > 0 ? Holders{definition} : Holders();
    for (int index = 0; index < clang_Cursor_getNumArguments(call); ++index) {
        const CXCursor argument = clang_Cursor_getArgument(call, static_cast<unsigned>(index));
        const Holders value = walk(argument);
        if (index < parameters)
            pass(value, clang_Cursor_getArgument(definition, static_cast<unsigned>(index)));
        else if (isPointing(call))
            result.insert(result.end(), value.begin(), value.end());
        else
            access(value, targetOf(argument), isAtomicExchange(name));
    }
    return isPointing(call) ? result : Holders();
}

void PointerFlow::pass(const Holders& from, CXCursor taker)
{
    for (const CXCursor holder : from)
        m_holders[holder].takers.push_back(taker);
}

void PointerFlow::access(const Holders& through, CXType type, bool isExchange)
{
    if (through.empty())
        return;
    PointerUse use{{}, clang_isConstQualifiedType(type) == 0, isExchange};
    if (auto layout = layoutOf(type, plainTypeName(type)))
        use.types.push_back(std::move(*layout));
    for (const CXCursor holder : through)
        merge(m_holders[holder].use, use);
}

void PointerFlow::lose(const Holders& holders)
{
    for (const CXCursor holder : holders)
        merge(m_holders[holder].use, {{vectorLayout(Scalar::UChar, 1)}, true});
}

} // namespace cldeck
