// The functions of a unit as trees over its tokens, with their types and variables. It has no trace of libclang.
#pragma once

#include "core/rewriter/outline.h"

#include <memory>

namespace cldeck::rewriter {

enum class Space : std::uint8_t { Private, Global, Local, Constant, Generic };

struct Type {
    enum class Kind : std::uint8_t { Other, Void, Bool, Integer, Float, Pointer, Array, Record, Image, Sampler };

    struct Field {
        std::string name;
        const Type* type = nullptr;
        std::uint64_t offset = 0;
    };

    Kind kind = Kind::Other;
    Scalar scalar = Scalar::Int; // Of an Integer or Float, with `width`.
    unsigned width = 1;
    std::uint64_t size = 0;
    std::uint64_t count = 0;       // Of an array; 0 if it is not known.
    Space space = Space::Private;  // Of a pointer, it is that of what it points to.
    const Type* element = nullptr; // Of an array or pointer.
    std::string name = {};         // As the source has it, without qualifiers.
    std::vector<Field> fields = {};

    [[nodiscard]] bool isPointer() const { return kind == Kind::Pointer; }
    [[nodiscard]] bool isArray() const { return kind == Kind::Array; }
    [[nodiscard]] bool isInteger() const { return kind == Kind::Integer; }
    [[nodiscard]] bool isFloat() const { return kind == Kind::Float; }
    [[nodiscard]] bool isNumber() const { return isInteger() || isFloat() || kind == Kind::Bool; }
    [[nodiscard]] bool isSigned() const { return isInteger() && !scalarName(scalar).starts_with('u'); }
    /// Whether a variable of this type has bounds that go with it.
    [[nodiscard]] bool hasBounds() const { return isPointer() || kind == Kind::Image || kind == Kind::Sampler; }
    /// The built-in name of a number's type.
    [[nodiscard]] std::string spelling() const
    {
        return kind == Kind::Bool ? "bool" : std::string(scalarName(scalar)) + (width > 1 ? std::to_string(width) : "");
    }
};

struct Variable {
    std::string name;
    const Type* type = nullptr;
    Space space = Space::Private;
    TokenIndex declared = 0;
    bool isParameter = false;
    bool isInitialized = false;
    /// Whether it can change where no pass sees it: its address is taken, or a statement that was not read names it.
    bool isLoose = false;
    std::optional<std::int64_t> sampler = {}; // The bits of a sampler that the source defines.

    /// Whether a second variable can follow this one's bounds.
    [[nodiscard]] bool hasCompanion() const
    {
        return type->isPointer() ? !isLoose && space == Space::Private : type->hasBounds() && isParameter;
    }
};

struct Node {
    enum class Kind : std::uint8_t {
        Empty,
        Opaque, // What libclang could not read, or no pass can follow. It is copied as it is.
        Leaf,
        Variable,
        Paren,
        Cast, // An implicit one has the range of its operand.
        Unary,
        Binary,
        Assign,
        Conditional,
        Call, // Its children are the arguments.
        Subscript,
        Member, // Also a vector's components.
        List,   // Any other expression, such as an initializer list.
        Declaration,
        Initializer,
        Statement,
        Block,
        For, // It has all four children.
        Return
    };

    Kind kind = Kind::Empty;
    Range range = {};
    const Type* type = nullptr; // Null for what is no expression.
    std::vector<Node> children = {};
    TokenIndex at = 0;          // The operator, or the name that is called.
    std::string_view sign = {}; // The text of that token.
    std::uint32_t variable = 0;
    bool isBuiltin = false; // Whether a call is to a function that the source does not declare.
    bool isConstant = false;
    bool hasEffects = false;
    std::optional<std::int64_t> value = {}; // Of a constant integer, or of all components of a vector.
    std::string text = {};                  // For a leaf that a pass has put in place of an operand.

    [[nodiscard]] bool is(Kind wanted, std::string_view withSign) const { return kind == wanted && sign == withSign; }
    [[nodiscard]] bool isImplicit() const { return kind == Kind::Cast && range == children[0].range; }
    [[nodiscard]] bool isIncrement() const { return is(Kind::Unary, "++") || is(Kind::Unary, "--"); }
    /// Whether it names memory, or a part of some value.
    [[nodiscard]] bool isAccess() const
    {
        return kind == Kind::Subscript || kind == Kind::Member || is(Kind::Unary, "*");
    }
    [[nodiscard]] const Node& withoutParens() const
    {
        return kind == Kind::Paren ? children[0].withoutParens() : *this;
    }
    /// Without parentheses and implicit casts.
    [[nodiscard]] const Node& bare() const { return kind == Kind::Paren || isImplicit() ? children[0].bare() : *this; }
    /// Without parentheses and any casts.
    [[nodiscard]] const Node& uncast() const
    {
        return kind == Kind::Paren || kind == Kind::Cast ? children[0].uncast() : *this;
    }
    /// The two sides of a subscript, which C takes in either order.
    [[nodiscard]] const Node& base() const { return children[children[1].type->isPointer() ? 1 : 0]; }
    [[nodiscard]] const Node& index() const { return children[children[1].type->isPointer() ? 0 : 1]; }
};

/// A prototype has no body.
struct Function {
    const Piece* piece = nullptr;
    std::vector<std::uint32_t> parameters = {};
    const Type* result = nullptr;
    Node body = {};
    Range variables = {}; // Its parameters and variables, among the unit's.
};

struct Unit {
    std::shared_ptr<const Outline> outline;
    std::vector<const Piece*> pieces = {}; // All but the functions that the kernel does not lead to.
    int version = 120;                     // Of OpenCL C.
    bool hasGenericSpace = false;

    // A SyntaxReader adds these. A function that it cannot read is left out.
    std::deque<Type> types = {};
    std::vector<Variable> variables = {};
    std::vector<Function> functions = {};
    std::vector<std::string> globalVariables = {}; // Those that keep their value from one launch to the next.
};

} // namespace cldeck::rewriter
