// Lists the candidates of a space.
#include "core/base/strings.h"
#include "core/project/settings.h"
#include "core/project/sizes.h"
#include "core/tuning/define_choices.h"
#include "core/tuning/dependence.h"

#include <fmt/format.h>

#include <bit>
#include <set>

namespace cldeck {
namespace {

constexpr std::uint64_t candidateLimit = 1'000'000;

bool mentionsLocal(std::string_view text)
{
    return std::ranges::any_of(localNames, [text](const char* name) { return mentions(text, name); });
}

/// The source's own #define overrules a -D.
std::optional<std::string> valueInSource(const SearchSpace& space, const std::string& name)
{
    std::optional<std::string> value;
    for (const SourceFile& file : space.files) {
        for (std::size_t ordinal = 0; const SourceDefine& define : findDefines({&file, 1}, name)) {
            if (!holds(space.idleDefines, DefineSite{file.path, name, ordinal++}) && !define.isDefault)
                value = value.value_or(define.value) == define.value ? define.value : std::string(valueAsWritten);
        }
    }
    return value;
}

Result<> checkTunedName(const Project& project, const Build& build, const std::string& name)
{
    const std::string place = project.place("tune.defines." + name);
    const std::vector<SourceFile>& files = build.bundle.files;
    if (std::ranges::count(findDefines(files, name), true, &SourceDefine::hasParameters) > 0)
        return failAt(place, Message::tr("The source defines %1 with parameters, so it cannot be tuned.").with(name));
    // Other options may lead to other headers.
    const bool seesAll = !contains(join(project.tune.value_or(TuningSpace()).options, " "), "-I");
    if (seesAll && !files.empty() && !mayUseMacro(files, name) && !projectUses(project, name))
        return failAt(place, Message::tr("Neither the program nor the project uses the name %1.").with(name));
    return {};
}

class Enumerator {
public:
    Enumerator(const Project& project, const Device& device, const Kernel* kernel, SearchSpace& space)
        : m_project(project), m_device(device), m_kernel(kernel), m_space(space),
          m_groupLimit(std::clamp<std::uint64_t>(groupLimitOf(device, kernel), 1, 1U << 16U))
    {
        const auto isSizedByGroup = [](const Argument& argument) {
            return mentionsLocal(argument.text) || mentionsLocal(argument.value.term);
        };
        m_driverMayChoose =
            std::ranges::none_of(localNames, [&](auto name) { return variablesDependOn(project, name); });
        for (const Launch& launch : project.launches())
            m_driverMayChoose = m_driverMayChoose && std::ranges::none_of(launch.arguments, isSizedByGroup);
        m_project.variables.clear(); // m_project is copied for each choice of defines, so it is kept small.
    }

    Result<> addAll(const std::stop_token& stop)
    {
        CLDECK_CHECK(addBaseline());
        CLDECK_TRY(std::vector<Constant> fixed, constantsOf(m_space.candidates.front()));
        bool areIndependent = true; // Whether nothing but the defines themselves changes its value with them.
        std::erase_if(fixed, [&](const Constant& constant) {
            const bool isTuned =
                findNamed(m_space.wanted.defines, constant.name) != nullptr || holds(localNames, constant.name);
            areIndependent = areIndependent && (isTuned || !followsTunedName(constant.name));
            return isTuned || followsTunedName(constant.name);
        });
        DefineChoices choices(m_space, std::move(fixed));
        for (std::size_t index = 0; const TunedDefine& define : m_space.wanted.defines)
            areIndependent = (choices.isNumeric(index++) || !projectUses(m_project, define.name)) && areIndependent;
        const std::vector<std::string> options =
            m_space.wanted.options.empty() ? std::vector<std::string>(1) : m_space.wanted.options;
        std::uint64_t count = 0;
        CLDECK_CHECK(choices.forEach([&](DefineChoice) { return checkCount(count += options.size()); }, stop));
        return choices.forEach(
            [&](DefineChoice choice) -> Result<> {
                Candidate candidate{{}, std::vector<std::string>(choice.size())};
                for (std::size_t index = 0; index < choice.size(); ++index)
                    candidate.values[index] = m_space.wanted.defines[index].values[choice[index]];
                for (const std::string& alternative : options) {
                    candidate.options = alternative;
                    CLDECK_TRY(auto constants, areIndependent ? choices.constantsOf(choice) : constantsOf(candidate));
                    CLDECK_CHECK(addWithLocals(candidate, std::move(constants), choices));
                }
                return checkCount(m_space.candidates.size());
            },
            stop);
    }

private:
    [[nodiscard]] const Launch& launch() const { return *tunedLaunch(m_project); }

    [[nodiscard]] Result<> checkCount(std::uint64_t count) const
    {
        if (count > candidateLimit)
            return failAt(m_project.place("tune"),
                          Message::tr("The space has more than %1 candidates.").with(candidateLimit));
        return {};
    }

    /// `name` is that of a parameter, or of an argument.
    [[nodiscard]] bool followsTunedName(const std::string& name) const
    {
        const Parameter* parameter = m_kernel != nullptr ? findNamed(m_kernel->parameters, name) : nullptr;
        const auto position =
            parameter != nullptr ? static_cast<std::size_t>(parameter - m_kernel->parameters.data()) : SIZE_MAX;
        return holds(m_space.varying, name) ||
               (position < launch().arguments.size() && m_space.varies(launch().arguments[position].value.term));
    }

    [[nodiscard]] Result<std::vector<Constant>> constantsOf(const Candidate& candidate) const
    {
        Project project = m_project;
        CLDECK_CHECK(m_space.apply(candidate, project));
        CLDECK_TRY(auto settings, resolveSettings(project));
        return withArguments(std::move(settings.constants), launch(), m_kernel);
    }

    Result<> addBaseline()
    {
        CLDECK_TRY(const auto settings, resolveSettings(m_project));
        CLDECK_TRY(const auto options, parseOptions(settings.options));
        Candidate baseline{{}, {}, alternativeIn(m_project.options, m_space.wanted.options)};
        CLDECK_TRY(baseline.local,
                   at(m_project.place("local"),
                      evaluateSizes(launch().local, withArguments(settings.constants, launch(), m_kernel))));
        for (const TunedDefine& define : m_space.wanted.defines)
            baseline.values.push_back(
                valueInSource(m_space, define.name).value_or(findNamed(options.defines, define.name)->value));
        // The baseline's local size may depend on a value that the source has overruled.
        CLDECK_TRY(const auto overruled, constantsOf(baseline));
        baseline.local = evaluateSizes(launch().local, overruled).value_or(baseline.local);
        m_space.candidates.push_back(std::move(baseline));
        return {};
    }

    Result<> addWithLocals(Candidate& candidate, std::vector<Constant> constants, const DefineChoices& choices)
    {
        setLocalConstants(constants, {});
        CLDECK_TRY(const auto locals, localsFor(constants));
        for (const Sizes& local : locals) {
            candidate.local = local;
            setLocalConstants(constants, local);
            CLDECK_TRY(const bool allowed, isAllowed(local, constants, choices));
            if (allowed && candidate != m_space.candidates.front())
                m_space.candidates.push_back(candidate);
        }
        return {};
    }

    [[nodiscard]] Result<std::vector<Sizes>> localsFor(const std::vector<Constant>& constants) const
    {
        std::vector<Sizes> locals;
        if (!m_space.tunesLocal) {
            // A size that cannot be evaluated may be ruled out by `where`. If it is not, its run reports the error.
            if (const Sizes own = evaluateSizes(launch().local, constants).value_or(Sizes()); fitsDevice(own))
                locals.push_back(own);
            return locals;
        }
        if (m_driverMayChoose)
            locals.emplace_back();
        const std::vector<Extent> listed = m_space.wanted.locals.value_or(std::vector<Extent>());
        for (const Extent& extent : listed) {
            CLDECK_TRY(Sizes local, at(m_project.place("tune.local"), evaluateSizes(extent, constants)));
            local.resize(std::max(local.size(), m_space.dimensions), 1);
            if (!holds(locals, local))
                locals.push_back(std::move(local));
        }
        if (listed.empty())
            addLegalLocals({}, constants, locals);
        return locals;
    }

    /// A global size that depends on the local size admits any. Then only powers of two and their triples are tried.
    void addLegalLocals(Sizes local, std::vector<Constant> constants, std::vector<Sizes>& into) const
    {
        if (local.size() == m_space.dimensions) {
            into.push_back(std::move(local));
            return;
        }
        const std::string& expression = launch().global[local.size()];
        const bool follows = mentionsLocal(expression);
        std::uint64_t global = evaluateSize(expression, constants).value_or(1);
        for (local.push_back(1); fitsDevice(local); ++local.back()) {
            const std::uint64_t size = local.back();
            if (follows && !std::has_single_bit(size % 3 == 0 ? size / 3 : size))
                continue;
            if (follows) {
                setLocalConstants(constants, local);
                global = evaluateSize(expression, constants).value_or(1);
            }
            if (global % size == 0)
                addLegalLocals(local, constants, into);
        }
    }

    [[nodiscard]] bool fitsDevice(const Sizes& local) const
    {
        for (std::size_t axis = 0; axis < std::min(local.size(), m_itemLimits.size()); ++axis) {
            if (local[axis] > m_itemLimits[axis])
                return false;
        }
        return saturatingProduct(local) <= m_groupLimit;
    }

    [[nodiscard]] Result<bool> isAllowed(const Sizes& local, const std::vector<Constant>& constants,
                                         const DefineChoices& choices) const
    {
        for (std::size_t index = 0; const std::string& condition : m_space.wanted.where) {
            const auto value = choices.isSettled(index) ? 1 : evaluateInteger(condition, constants);
            if (!value)
                return failAt(m_project.place(fmt::format("tune.where[{}]", index)), value.error().message);
            // A condition on the local size cannot rule out the driver's choice, which is not known here.
            if (*value == 0 && !(local.empty() && mentionsLocal(condition)))
                return false;
            ++index;
        }
        return true;
    }

    Project m_project;
    const Device& m_device;
    const Kernel* m_kernel;
    SearchSpace& m_space;
    bool m_driverMayChoose = true;
    Sizes m_itemLimits = m_device.properties.numbers("CL_DEVICE_MAX_WORK_ITEM_SIZES");
    std::uint64_t m_groupLimit;
};

} // namespace

Result<SearchSpace> enumerateSpace(const Project& project, const Device& device, const Build& build,
                                   const std::stop_token& stop, std::vector<DefineSite> idleDefines)
{
    SearchSpace space{project.tune.value_or(TuningSpace()), {}};
    const Launch* launch = tunedLaunch(project);
    if (launch == nullptr && !space.wanted.kernel.empty())
        return failAt(project.place("tune.kernel"),
                      Message::tr("The project does not launch the kernel \"%1\".").with(space.wanted.kernel));
    if (launch == nullptr)
        return fail(Fault::Code, Message::tr("The project has no launch."));
    if (launch->global.empty() || launch->global.size() > localNames.size())
        return failAt(project.place("global"), Message::tr("Give one, two or three sizes."));
    for (TunedDefine& define : space.wanted.defines) {
        std::set<std::string> seen;
        std::erase_if(define.values, [&seen](const std::string& value) { return !seen.insert(value).second; });
        CLDECK_CHECK(checkTunedName(project, build, define.name));
    }
    space.kernel = launch->kernel;
    space.dimensions = launch->global.size();
    const Kernel* kernel = findNamed(build.kernels, space.kernel);
    const bool fixed = kernel != nullptr && !kernel->requiredLocal.empty();
    space.tunesLocal = space.wanted.locals || (space.wanted.defines.empty() && space.wanted.options.empty() && !fixed);
    Project tuned = project;
    tuned.tune = space.wanted;
    space.project = project;
    space.files = build.bundle.files;
    space.idleDefines = std::move(idleDefines);
    space.varying = namesThatVary(tuned, space.tunesLocal);
    CLDECK_CHECK(Enumerator(tuned, device, kernel, space).addAll(stop));
    return space;
}

} // namespace cldeck
