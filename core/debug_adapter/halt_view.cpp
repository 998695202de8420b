#include "core/debug_adapter/halt_view.h"

#include "core/base/lookup.h"
#include "core/base/markup.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/kernel_debug/geometry.h"

#include <fmt/format.h>

namespace cldeck::dap {
namespace {

/// A device has no addresses that we could show, so region N starts at N + 1 times this.
constexpr std::uint64_t regionStride = std::uint64_t{1} << 40U;

template <typename T>
Result<T> itemWithId(const std::vector<T>& items, const Json& id, const char* what)
{
    if (!id.is_number_integer() || id.get<std::uint64_t>() - 1 >= items.size())
        return badInput(Message::verbatim(fmt::format("There is no {} with this id.", what)));
    return items[id.get<std::size_t>() - 1];
}

tl::unexpected<Error> notHalted()
{
    return badInput(Message::tr("The debugger is not running."));
}

std::string expressionForPart(const std::string& whole, const std::string& part)
{
    const std::string base =
        std::ranges::all_of(whole, [](char c) { return isWordCharacter(c) || contains(".[]", {&c, 1}); })
            ? whole
            : "(" + whole + ")";
    return part == "*" ? "*" + base : base + (part.starts_with('[') ? "" : ".") + part;
}

} // namespace

void HaltView::reset(DebugState state)
{
    m_state = std::move(state);
    m_frames.clear();
    m_containers.clear();
}

std::size_t HaltView::threadOf(const Sizes& item)
{
    const auto [known, isNew] = m_threadIds.try_emplace(item, m_threads.size() + 1);
    if (isNew)
        m_threads.push_back(item);
    return known->second;
}

Result<> HaltView::select(const Sizes& item)
{
    if (!m_state.halt)
        return notHalted();
    if (m_state.halt->item == item)
        return {};
    // A work-item of another group would run the launch again, behind the client's back.
    const LaunchPlan& launch = m_debugger.plan().launches.at(m_state.launch);
    if (groupOf(launch, item) != groupOf(launch, m_state.halt->item))
        return badInput(Message::verbatim("That work-item is in another work-group."));
    CLDECK_TRY(m_state, m_debugger.select(formatItem(item), m_supervision));
    return {};
}

Result<> HaltView::selectThread(const Json& id)
{
    CLDECK_TRY(const Sizes item, itemWithId(m_threads, id, "thread"));
    return select(item);
}

Result<std::uint32_t> HaltView::selectFrame(const Json& arguments)
{
    if (!arguments.contains("frameId"))
        return 0;
    CLDECK_TRY(const Frame frame, itemWithId(m_frames, arguments["frameId"], "frame"));
    return select(frame.item).map([&frame] { return frame.depth; });
}

Result<Json> HaltView::threads(const Json& /*arguments*/)
{
    CLDECK_TRY(const auto group,
               isHalted() ? m_debugger.ask<sim::Rows>(sim::EvaluateInGroup{0, "0"}, m_supervision) : sim::Rows());
    Json all = Json::array();
    for (const sim::Row& row : group.rows)
        all.push_back(
            {{"id", threadOf(row.item)},
             {"name", "Work-item " + formatItem(row.item) +
                          std::array{"", ", at a barrier", ", finished"}.at(static_cast<std::size_t>(row.state))}});
    return Json{{"threads", std::move(all)}};
}

Result<Json> HaltView::stackTrace(const Json& arguments)
{
    CLDECK_CHECK(selectThread(arguments.at("threadId")));
    if (!m_state.halt)
        return notHalted();
    const auto levels = arguments.value("levels", std::size_t{0});
    Json frames = Json::array();
    for (auto depth = arguments.value("startFrame", 0U);
         depth < m_state.frames.size() && (levels == 0 || frames.size() < levels); ++depth) {
        m_frames.push_back({m_state.halt->item, depth});
        frames.emplace_back(Json{{"id", m_frames.size()}, {"name", m_state.halt->frames[depth].function}})
            .update(m_client.describe(m_state.frames[depth]));
    }
    return Json{{"stackFrames", std::move(frames)}, {"totalFrames", m_state.frames.size()}};
}

std::size_t HaltView::referTo(Container container)
{
    m_containers.push_back(std::move(container));
    return m_containers.size();
}

Result<Json> HaltView::scopes(const Json& arguments)
{
    CLDECK_TRY(const Frame frame, itemWithId(m_frames, arguments.at("frameId"), "frame"));
    const auto scope = [this](const char* name, Container container) {
        return Json{{"name", name}, {"variablesReference", referTo(std::move(container))}, {"expensive", false}};
    };
    Json all =
        Json::array({scope("Locals", Locals{frame}), scope("Work-item", Ids{frame}), scope("Memory", Regions())});
    all[0]["presentationHint"] = "locals";
    return Json{{"scopes", std::move(all)}};
}

Json HaltView::describe(const sim::Shown& value, const std::string& expression)
{
    return {{"name", value.name},
            {"value", value.failed ? "<" + value.text.render() + ">" : value.text.render()},
            {"type", value.type},
            {"evaluateName", expression},
            {"presentationHint", {{"attributes", {"readOnly"}}}},
            {"variablesReference", value.parts.empty() ? 0 : referTo(Parts{value.parts, expression})}};
}

Result<Json> HaltView::describeFrame(const Frame& frame, const sim::Evaluate& question)
{
    CLDECK_CHECK(select(frame.item));
    CLDECK_TRY(const auto values, m_debugger.ask<sim::Values>(question, m_supervision));
    Json all = Json::array();
    for (const sim::Shown& value : question.locals ? values.locals : values.expressions)
        all.push_back(describe(value, value.name));
    return all;
}

const std::vector<sim::Region>& HaltView::regions() const
{
    static const std::vector<sim::Region> none;
    return m_state.halt ? m_state.halt->regions : none;
}

Layout HaltView::layoutOf(const sim::Region& region) const
{
    const RunPlan& plan = m_debugger.plan();
    if (!region.local && region.argument)
        return plan.buffers.at(plan.launches.at(m_state.launch).arguments.at(*region.argument).number).layout;
    return builtinLayout(region.type).value_or(vectorLayout(Scalar::UChar, 1));
}

Json HaltView::describeRegions()
{
    Json all = Json::array();
    for (const sim::Region& region : regions()) {
        const Layout layout = layoutOf(region);
        const std::uint64_t count = region.bytes / layout.size;
        all.push_back({{"name", region.name},
                       {"value", fmt::format("{} {}[{}]", region.local ? "local" : "global", layout.name, count)},
                       {"indexedVariables", std::min<std::uint64_t>(count, INT32_MAX)},
                       {"memoryReference", fmt::format("{:#x}", (all.size() + 1) * regionStride)},
                       {"variablesReference", referTo(Elements{all.size()})}});
    }
    return all;
}

Result<Json> HaltView::describeElements(std::uint64_t region, const Json& arguments)
{
    constexpr std::uint64_t mostElements = 10'000; // For a client that does not ask for pages.
    const Layout layout = layoutOf(regions().at(region));
    const std::uint64_t total = arguments.value("filter", "") == "named" ? 0 : regions()[region].bytes / layout.size;
    const std::uint64_t first = std::min(arguments.value("start", std::uint64_t{0}), total);
    const auto wanted = arguments.value("count", std::uint64_t{0});
    const std::uint64_t count = std::min({wanted == 0 ? total : wanted, total - first, mostElements});
    CLDECK_TRY(const auto answer,
               count > 0
                   ? m_debugger.ask<Answer>(sim::QueryRegion{region, Query::range(layout, first, count)}, m_supervision)
                   : Answer());
    Json all = Json::array();
    for (std::uint64_t index = 0; index < answer.bytes.size() / layout.size; ++index)
        all.push_back({{"name", fmt::format("[{}]", first + index)},
                       {"value", formatWithFieldNames(layout, &answer.bytes[index * layout.size])},
                       {"type", layout.name},
                       {"variablesReference", 0}});
    return all;
}

Result<Json> HaltView::variables(const Json& arguments)
{
    CLDECK_TRY(const Container container, itemWithId(m_containers, arguments.at("variablesReference"), "variable"));
    const auto ids = [this](const Ids& scope) {
        sim::Evaluate question{scope.frame.depth};
        for (const char* function :
             {"get_global_id", "get_local_id", "get_group_id", "get_global_size", "get_local_size"}) {
            for (std::size_t axis = 0; axis < scope.frame.item.size(); ++axis)
                question.expressions.push_back(fmt::format("{}({})", function, axis));
        }
        return describeFrame(scope.frame, question);
    };
    const auto parts = [this](const Parts& whole) -> Result<Json> {
        Json all = Json::array();
        for (const sim::Shown& part : whole.values)
            all.push_back(describe(part, expressionForPart(whole.whole, part.name)));
        return all;
    };
    CLDECK_TRY(
        Json all,
        std::visit(
            Overloaded{[this](const Locals& scope) { return describeFrame(scope.frame, {scope.frame.depth, true}); },
                       [this](const Regions&) { return Result<Json>(describeRegions()); },
                       [&](const Elements& elements) { return describeElements(elements.region, arguments); }, ids,
                       parts},
            container));
    return Json{{"variables", std::move(all)}};
}

Result<Json> HaltView::evaluate(const Json& arguments)
{
    const auto expression = arguments.at("expression").get<std::string>();
    CLDECK_TRY(const std::uint32_t depth, selectFrame(arguments));
    CLDECK_TRY(const auto values,
               m_debugger.ask<sim::Values>(sim::Evaluate{depth, false, {expression}}, m_supervision));
    const sim::Shown& value = values.expressions.at(0);
    // What has a type is there, and only its value is not.
    if (value.failed && value.type.empty())
        return badInput(value.text);
    Json body = describe(value, expression);
    body["result"] = body["value"];
    for (const char* key : {"name", "value", "evaluateName"})
        body.erase(key);
    return body;
}

Result<Json> HaltView::readMemory(const Json& arguments)
{
    const auto reference = arguments.at("memoryReference").get<std::string>();
    const auto start = reference.starts_with("0x") ? parseWhole<std::uint64_t>(reference.substr(2), 16) : std::nullopt;
    if (!start)
        return badInput(Message::verbatim("There is no memory with this reference."));
    const std::uint64_t address = *start + static_cast<std::uint64_t>(arguments.value("offset", std::int64_t{0}));
    const std::uint64_t region = (address / regionStride) - 1;
    const std::uint64_t offset = address % regionStride;
    const std::uint64_t wanted = std::min(arguments.at("count").get<std::uint64_t>(), 4 * mebibyte);
    const std::uint64_t size = region < regions().size() ? regions()[region].bytes : 0;
    const std::uint64_t count = std::min(wanted, size - std::min(offset, size));
    const Query query = Query::range(vectorLayout(Scalar::UChar, 1), offset, count);
    CLDECK_TRY(const auto answer,
               count > 0 ? m_debugger.ask<Answer>(sim::QueryRegion{region, query}, m_supervision) : Answer());
    return Json{{"address", fmt::format("{:#x}", address)},
                {"unreadableBytes", wanted - count},
                {"data", base64Encoded(answer.bytes)}};
}

} // namespace cldeck::dap
