#include "core/trace/format/check_record.h"

#include "core/base/encoding.h"

namespace cldeck::trace {
namespace {

void add(Packed& into, const Message& message)
{
    into.add(blobOf(message.text), std::uint64_t{message.translatable}, message.arguments.size());
    for (const Message& argument : message.arguments)
        add(into, argument);
}

void add(Packed& into, const SourceLine& line)
{
    into.add(line.unit, blobOf(line.file), bitsOf(line.line));
}

Message readMessage(Fields& fields, int depth = 0)
{
    Message message{validUtf8(fields.blob()), fields.number() != 0, {}};
    for (std::uint64_t left = fields.number(); left > 0 && depth < 16 && !fields.isBroken(); --left)
        message.arguments.push_back(readMessage(fields, depth + 1));
    return message;
}

SourceLine readLine(Fields& fields)
{
    return {fields.number(), validUtf8(fields.blob()), static_cast<std::int32_t>(fields.number() & INT32_MAX)};
}

template <typename Enum>
Enum readEnum(Fields& fields, Enum last)
{
    return static_cast<Enum>(std::min(fields.number(), bitsOf(last)));
}

DeviceFinding readFinding(Fields& fields)
{
    FindingFacts found{readEnum(fields, FindingKind::Other),
                       {0, readEnum(fields, AccessUse::Write), fields.list()},
                       {},
                       validUtf8(fields.blob()),
                       validUtf8(fields.blob())};
    for (const std::uint64_t index : fields.list())
        found.index = static_cast<std::int64_t>(index);
    found.size = fields.number();
    found.inner = fields.number() != 0;
    found.count = fields.number();
    found.text = readMessage(fields);
    return {std::move(found), readLine(fields), validUtf8(fields.blob()), readLine(fields)};
}

} // namespace

Packed packCheck(const LaunchCheck& check)
{
    Packed fields;
    if (check.obstacle.empty() && check.gaps.empty() && check.findings.empty())
        return fields;
    add(fields, check.obstacle);
    fields.add(check.gaps.size());
    for (const CheckGap& gap : check.gaps) {
        add(fields.add(bitsOf(gap.kind)), gap.line);
        fields.add(blobOf(gap.name));
    }
    fields.add(check.findings.size());
    for (const auto& [found, line, macro, macroLine] : check.findings) {
        const std::int64_t index = found.index.value_or(0);
        fields.add(bitsOf(found.kind), bitsOf(found.access.use),
                   List<std::uint64_t>{found.access.item.data(), found.access.item.size()}, blobOf(found.name),
                   blobOf(found.type), List<std::int64_t>{&index, found.index ? 1U : 0U}, found.size,
                   std::uint64_t{found.inner}, found.count);
        add(fields, found.text);
        add(fields, line);
        add(fields.add(blobOf(macro)), macroLine);
    }
    return fields;
}

LaunchCheck readCheck(Fields fields)
{
    LaunchCheck check{.obstacle = readMessage(fields)};
    for (std::uint64_t left = fields.number(); left > 0 && !fields.isBroken(); --left)
        check.gaps.push_back({readEnum(fields, CheckGap::Kind::LocalSize), readLine(fields), validUtf8(fields.blob())});
    for (std::uint64_t left = fields.number(); left > 0 && !fields.isBroken(); --left)
        check.findings.push_back(readFinding(fields));
    return check;
}

} // namespace cldeck::trace
