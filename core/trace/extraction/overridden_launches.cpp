#include "core/trace/extraction/overridden_launches.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/tokens.h"
#include "core/project/settings.h"
#include "core/project/sizes.h"
#include "core/project/used_names.h"
#include "core/trace/extraction/launch_groups.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

/// Each launch of the project with its counterpart: the one with the same ordinal among that kernel's.
template <typename Launches>
auto pairedLaunches(const Launches& launches, const Project& extracted)
{
    std::map<std::string, std::deque<const Launch*>> waiting;
    for (const Launch& launch : extracted.launches())
        waiting[launch.kernel].push_back(&launch);
    std::vector<std::pair<typename Launches::value_type, const Launch*>> pairs;
    for (const auto launch : launches) {
        if (auto& partners = waiting[launch.get().kernel]; !partners.empty()) {
            pairs.emplace_back(launch, partners.front());
            partners.pop_front();
        }
    }
    return pairs;
}

class LaunchEdit {
public:
    LaunchEdit(const EditedLaunches& edit, const Launch& launch, const Launch& recorded,
               std::vector<Constant> constants, std::span<const LaunchGroup> groups)
        : m_edit(edit), m_groups(groups), m_launch(launch), m_recorded(recorded),
          m_kernel(findNamed(edit.kernels, launch.kernel)), m_constants(std::move(constants)),
          m_known(withArguments(m_constants, launch, m_kernel))
    {
    }

    /// Nothing if the launch needs no override.
    [[nodiscard]] Result<std::optional<Override>> complete(Override entry) const
    {
        CLDECK_TRY(const LaunchSizes before, sizesOf(m_recorded));
        CLDECK_TRY(const LaunchSizes after, sizesOf(m_launch));
        if (evaluateSizes(m_launch.offset, m_known, INT64_MIN).value_or(Sizes()) !=
            evaluateSizes(m_recorded.offset, {}, INT64_MIN).value_or(Sizes()))
            return badInput(Message::tr("The offset of a launch cannot be put back."));
        const bool isGeneral = std::ranges::any_of(m_launch.global, std::bind_front(&LaunchEdit::namesArgument, this));
        entry.kernel = m_launch.kernel;
        bool changes = entry.changesCode() || after != before;
        for (std::size_t index = 0; index < std::min(m_launch.arguments.size(), m_recorded.arguments.size()); ++index) {
            const Argument& argument = m_launch.arguments[index];
            if (argument.kind != Argument::Kind::Local)
                continue;
            CLDECK_TRY(const std::uint64_t bytes, evaluateSize(argument.text, m_known));
            const bool differs = std::to_string(bytes) != m_recorded.arguments[index].text;
            changes = changes || differs;
            if (differs || (isGeneral && argument.text != m_recorded.arguments[index].text))
                entry.localMemory[index] = isGeneral ? spelled(argument.text) : std::to_string(bytes);
        }
        if (isGeneral) {
            std::ranges::transform(m_launch.global, std::back_inserter(entry.global),
                                   std::bind_front(&LaunchEdit::spelled, this));
            std::ranges::transform(m_launch.local, std::back_inserter(entry.local),
                                   std::bind_front(&LaunchEdit::spelled, this));
            for (const std::string& condition : m_edit.project.tune.value_or(TuningSpace()).where) {
                if (namesArgument(condition))
                    entry.where.push_back(spelled(condition));
            }
        } else {
            entry.launch = before;
            if (after != before)
                std::tie(entry.global, entry.local) = std::pair(extentOf(after.global), extentOf(after.local));
            if (after.global != before.global || entry.changesCode() || !entry.localMemory.empty())
                tieToArguments(entry, before);
        }
        declareArguments(entry);
        return changes ? std::optional(std::move(entry)) : std::nullopt;
    }

private:
    [[nodiscard]] Result<LaunchSizes> sizesOf(const Launch& launch) const
    {
        LaunchSizes sizes;
        CLDECK_TRY(sizes.global, at(m_edit.project.place("global"), evaluateSizes(launch.global, m_known)));
        CLDECK_TRY(sizes.local, at(m_edit.project.place("local"), evaluateSizes(launch.local, m_known)));
        return sizes;
    }

    [[nodiscard]] bool namesArgument(const std::string& expression) const
    {
        UsedNames names;
        addUsedNames(expression, names);
        return std::ranges::any_of(std::span(m_known).subspan(m_constants.size()),
                                   [&names](const Constant& argument) { return names.contains(argument.name); });
    }

    /// With numbers in place of the project's own names.
    [[nodiscard]] std::string spelled(const std::string& expression) const
    {
        std::string text;
        const char* copied = expression.data();
        for (const Token& token : tokenize(expression)) {
            const Constant* constant = findNamed(m_constants, token.text);
            if (constant == nullptr || (m_edit.project.tune && holds(localNames, token.text)))
                continue;
            text.append(copied, token.text.data()).append(formatNumber(constant->value));
            copied = token.text.data() + token.text.size();
        }
        return text.append(copied, expression.data() + expression.size());
    }

    /// The same sizes may cover other data, as 4096 work-items do for 239 rows and for 3000.
    void tieToArguments(Override& entry, const LaunchSizes& sizes) const
    {
        const auto group = std::ranges::find_if(
            m_groups, [&](const LaunchGroup& one) { return one.kernel == m_launch.kernel && one.sizes == sizes; });
        if (group == m_groups.end() || m_kernel == nullptr) {
            for (const auto& [index, argument] : integerArgumentsOf(m_recorded, m_kernel, {}))
                entry.where.push_back(argument.name + " == " + formatNumber(argument.value));
            return;
        }
        for (const auto& [argument, bounds, calls] : group->integerRanges(*m_edit.trace, *m_kernel)) {
            entry.arguments.push_back(argument);
            entry.where.push_back(bounds[0] == bounds[1]
                                      ? fmt::format("{} == {}", argument.name, bounds[0])
                                      : fmt::format("{0} >= {1} && {0} <= {2}", argument.name, bounds[0], bounds[1]));
        }
    }

    void declareArguments(Override& entry) const
    {
        UsedNames names;
        for (const Extent* expressions : {&entry.global, &entry.local, &entry.where})
            addUsedNames(join(*expressions, " "), names);
        for (const auto& [index, expression] : entry.localMemory)
            addUsedNames(expression, names);
        for (const auto& [index, argument] : integerArgumentsOf(m_recorded, m_kernel, {})) {
            if (const auto& layout = m_kernel->parameters[index].layout;
                layout && names.contains(argument.name) && findNamed(entry.arguments, argument.name) == nullptr)
                entry.arguments.push_back({argument.name, index, layout->scalarAt(0)});
        }
    }

    const EditedLaunches& m_edit;
    std::span<const LaunchGroup> m_groups; // Those that the extracted launches are in.
    const Launch& m_launch;
    const Launch& m_recorded;
    const Kernel* m_kernel;
    std::vector<Constant> m_constants;
    std::vector<Constant> m_known; // Those, and then the arguments.
};

} // namespace

Result<Overrides> overridesOfLaunches(const EditedLaunches& edit, const Override& common)
{
    CLDECK_TRY(const auto settings, resolveSettings(edit.project, edit.kernels));
    std::vector<LaunchGroup> groups = edit.trace != nullptr ? launchGroupsOf(*edit.trace) : std::vector<LaunchGroup>();
    std::erase_if(groups, [&edit](const LaunchGroup& group) {
        const auto& all = edit.trace->launches();
        const auto first = edit.launches.second < all.size() && edit.launches.first <= edit.launches.second
                               ? std::ranges::lower_bound(group.calls, all[edit.launches.first])
                               : group.calls.end();
        return first == group.calls.end() || *first > all[edit.launches.second];
    });
    Overrides overrides;
    for (const auto& [launch, recorded] : pairedLaunches(edit.project.launches(), edit.extracted)) {
        CLDECK_TRY(auto entry, LaunchEdit(edit, launch, *recorded, settings.constants, groups).complete(common));
        if (entry && !holds(overrides, *entry))
            overrides.push_back(std::move(*entry));
    }
    return overrides;
}

bool hasOtherSizes(const Project& project, const Project& extracted)
{
    return withExtractedSizes(project, extracted) != project;
}

bool hasOtherValues(const Project& project, const Project& extracted)
{
    return std::ranges::any_of(pairedLaunches(project.launches(), extracted), [](const auto& pair) {
        return !std::ranges::equal(pair.first.get().arguments, pair.second->arguments, {}, &Argument::value,
                                   &Argument::value);
    });
}

Project withExtractedSizes(Project project, const Project& extracted)
{
    for (const auto& [edited, recorded] : pairedLaunches(project.launches(), extracted)) {
        Launch& launch = edited;
        std::tie(launch.global, launch.local, launch.offset) =
            std::tie(recorded->global, recorded->local, recorded->offset);
        for (std::size_t index = 0; index < std::min(launch.arguments.size(), recorded->arguments.size()); ++index) {
            if (launch.arguments[index].kind == Argument::Kind::Local)
                launch.arguments[index].text = recorded->arguments[index].text;
        }
    }
    return project;
}

} // namespace cldeck
