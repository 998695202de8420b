#include "core/watch/frame_view.h"

#include <fmt/format.h>

#include <algorithm>

namespace cldeck::sim {
namespace {

using Kind = SourceType::Kind;

/// Returns "(1, 2, 3, …)". A part that cannot be read is a question mark.
Message summarizeParts(const std::vector<Shown>& parts, std::uint64_t count, Kind kind)
{
    std::string text;
    std::size_t shown = 0;
    for (; shown < parts.size() && text.size() < 80; ++shown)
        text += (shown > 0 ? ", " : "") + (kind == Kind::Struct ? parts[shown].name + " = " : "") +
                (parts[shown].failed ? "?" : parts[shown].text.render());
    if (shown < count)
        text += shown > 0 ? ", …" : "…";
    return Message::verbatim(kind == Kind::Vector ? "(" + text + ")" : "{" + text + "}");
}

} // namespace

Result<Operand> FrameView::variable(std::string_view name) const
{
    const std::vector<Named> visible = variables();
    const auto found = std::ranges::find(visible.rbegin(), visible.rend(), name, &Named::name);
    if (found == visible.rend())
        return badInput(Message::tr("There is no variable \"%1\" here.").with(name));
    return found->object;
}

tl::unexpected<Error> FrameView::outOfBounds(const Object& object) const
{
    return fail(Fault::Code, Message::tr("out of bounds: %1").with(describeAddress(object)));
}

tl::unexpected<Error> FrameView::uninitialized()
{
    return fail(Fault::Code, Message::tr("uninitialized"));
}

Result<Operand> FrameView::valueOf(const Operand& operand) const
{
    const auto* object = std::get_if<Object>(&operand);
    if (object == nullptr)
        return operand;
    const Kind kind = object->type.kind();
    if (kind == Kind::Array)
        return Pointer{{object->type.element(), object->space, object->address}};
    if (kind != Kind::Scalar && kind != Kind::Pointer)
        return badInput(
            Message::tr("A value of type %1 is not a number. Choose a part of it.").with(object->type.name()));
    CLDECK_TRY(Bytes bytes, bytesOf(*object));
    if (kind == Kind::Scalar)
        return TypedNumber{loadScalar(object->type.scalar(), bytes.data()), object->type.scalar()};
    bytes.resize(sizeof(std::uint64_t));
    return Pointer{{object->type.element(), object->type.space(), loadAs<std::uint64_t>(bytes.data())}};
}

std::string FrameView::describeAddress(const Object& target) const
{
    const auto owner = neighbourOf(target);
    if (!owner)
        return target.address == 0 ? "NULL" : fmt::format("{:#x}", target.address);
    const auto distance = static_cast<std::int64_t>(target.address - owner->address);
    const auto size = static_cast<std::int64_t>(owner->elementSize);
    const std::int64_t index = (distance / size) - (distance % size < 0 ? 1 : 0);
    const std::uint64_t rest =
        target.address - owner->address - (static_cast<std::uint64_t>(index) * owner->elementSize);
    const std::string element =
        owner->isSingle && index == 0 ? "&" + owner->name : fmt::format("&{}[{}]", owner->name, index);
    return rest == 0 ? element : fmt::format("(char*){} + {}", element, rest);
}

Message FrameView::describeObject(const Object& object, int depth, std::vector<Shown>& parts) const
{
    constexpr std::uint64_t elementLimit = 64; // The rest is in the memory view, or one watch away.
    const Kind kind = object.type.kind();
    if (kind == Kind::Opaque)
        return Message::verbatim("—");
    const std::vector<SourceType::Member> members = object.type.members();
    for (const auto& [name, type, offset] : members) {
        if (depth > 0 || kind == Kind::Vector)
            parts.push_back(show(name, Object{type, object.space, object.address + offset}, depth - 1));
    }
    if (kind != Kind::Array)
        return summarizeParts(parts, members.size(), kind);
    const SourceType element = object.type.element();
    for (std::uint64_t index = 0; depth > 0 && index < std::min(object.type.count(), elementLimit); ++index)
        parts.push_back(show(fmt::format("[{}]", index),
                             Object{element, object.space, object.address + (index * element.size())}, depth - 1));
    return summarizeParts(parts, object.type.count(), kind);
}

Shown FrameView::show(std::string name, const Result<Operand>& operand, int depth) const
{
    Shown shown{std::move(name)};
    const Object* object = operand ? std::get_if<Object>(&*operand) : nullptr;
    if (object != nullptr)
        shown.type = object->type.name();
    if (object != nullptr && object->type.kind() != Kind::Scalar && object->type.kind() != Kind::Pointer) {
        shown.text = describeObject(*object, depth, shown.parts);
        return shown;
    }
    const auto value = operand.and_then([this](const Operand& given) { return valueOf(given); });
    shown.failed = !value;
    if (!value) {
        shown.text = value.error().message;
    } else if (const auto* pointer = std::get_if<Pointer>(&*value)) {
        shown.text = Message::verbatim(describeAddress(pointer->target));
        if (depth > 0 && pointer->target.address != 0 && pointer->target.type.kind() != Kind::Opaque)
            shown.parts.push_back(show("*", pointer->target, depth - 1));
    } else {
        shown.text = Message::verbatim(object != nullptr ? formatScalar(object->type.scalar(), bytesOf(*object)->data())
                                                         : formatNumber(std::get<TypedNumber>(*value).value));
    }
    return shown;
}

std::vector<Shown> FrameView::showLocals() const
{
    std::vector<Shown> locals;
    for (const Named& local : variables()) {
        if (!local.isLocal)
            continue;
        std::erase_if(locals, [&local](const Shown& hidden) { return hidden.name == local.name; });
        locals.push_back(show(local.name, local.object));
    }
    return locals;
}

} // namespace cldeck::sim
