#include "core/tuning/dependence.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/options.h"
#include "core/project/field_text.h"
#include "core/project/settings.h"

namespace cldeck {
namespace {

std::string termsOf(const Variable& variable)
{
    const auto termOf = [](const Contents& contents) {
        return contents.kind == Contents::Kind::Fill ? contents.text : "";
    };
    std::string terms = variable.count + " " + join(variable.shape, " ") + " " + termOf(variable.contents);
    for (const auto& [key, value] : variable.options)
        terms += " " + value;
    return variable.expect ? terms + " " + termOf(variable.expect->contents) : terms;
}

std::string termsOf(const Step& step)
{
    std::vector<std::string> terms = operandsOf(step);
    if (const auto* launch = std::get_if<Launch>(&step)) {
        for (const Argument& argument : launch->arguments)
            terms.push_back(argument.kind == Argument::Kind::Local ? argument.text : formatValue(argument.value));
    }
    return join(terms, " ");
}

} // namespace

bool mentions(std::string_view text, std::string_view name)
{
    for (auto at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
        const std::size_t end = at + name.size();
        if ((at == 0 || !isWordCharacter(text[at - 1])) && (end == text.size() || !isWordCharacter(text[end])))
            return true;
    }
    return false;
}

bool variablesDependOn(const Project& project, std::string_view name)
{
    return std::ranges::any_of(project.variables,
                               [name](const Variable& variable) { return mentions(termsOf(variable), name); });
}

bool projectUses(const Project& project, std::string_view name)
{
    std::vector<std::string> terms(project.steps.size());
    std::ranges::transform(project.steps, terms.begin(), [](const Step& step) { return termsOf(step); });
    for (const Setting& setting : project.settings)
        terms.push_back(setting.value);
    const TuningSpace space = project.tune.value_or(TuningSpace());
    for (const Extent& extent : space.locals.value_or(std::vector<Extent>()))
        terms.push_back(join(extent, " "));
    for (const TunedDefine& define : space.defines)
        terms.push_back(join(define.values, " "));
    for (const Define& define :
         parseOptions(project.options + " " + join(space.options, " ")).value_or(Options()).defines)
        terms.push_back(define.name != name ? define.value : "");
    return mentions(join(terms, " "), name) || variablesDependOn(project, name);
}

std::vector<std::string> namesThatVary(const Project& project, bool tunesLocal)
{
    std::vector<std::string> names = namesOf(project.tune.value_or(TuningSpace()).defines);
    const auto addIfFollows = [&names](const std::string& name, const std::string& terms) {
        if (!holds(names, name) && std::ranges::any_of(names, std::bind_front(mentions, terms)))
            names.push_back(name);
    };
    if (tunesLocal)
        names.insert(names.end(), localNames.begin(), localNames.end());
    for (std::size_t known = 0; std::exchange(known, names.size()) != names.size();) {
        for (const char* local : localNames)
            addIfFollows(local, join(tunedLaunch(project)->local, " "));
        for (const Setting& setting : project.settings)
            addIfFollows(setting.name, setting.value);
        for (const Variable& variable : project.variables)
            addIfFollows(variable.name, termsOf(variable));
    }
    return names;
}

} // namespace cldeck
