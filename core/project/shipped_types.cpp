#include "core/project/shipped_types.h"

#include "core/base/lookup.h"
#include "core/compiler/dialect.h"
#include "core/compiler/program_tokens.h"
#include "core/compiler/source_defines.h"
#include "core/project/project_bundle.h"
#include "core/protocol/frames.h"
#include "core/supervision/helper.h"

namespace cldeck {
namespace {

constexpr std::string_view doublePrecision = "cl_khr_fp64";
constexpr std::size_t variantLimit = 256;

/// What a variant of the types holds for, such as "WIDTH=4".
std::string conditionOn(const std::string& name, const Bundle& bundle, bool hasDouble)
{
    if (name == doublePrecision)
        return name + (hasDouble ? "=1" : "=0");
    const auto& defines = bundle.options.defines;
    const auto given =
        std::ranges::find_if(defines.rbegin(), defines.rend(), [&name](const Define& one) { return one.name == name; });
    return name + "=" + (given != defines.rend() ? given->value : fixedValueOf(bundle.files, name).value_or(""));
}

bool haveSameTypes(const protocol::Described& one, const protocol::Described& other)
{
    return one.layouts == other.layouts && std::ranges::all_of(one.kernels, [&other](const Kernel& kernel) {
               const Kernel* same = findNamed(other.kernels, kernel.name);
               const auto isHelper = [](const Parameter& parameter) {
                   return parameter.isPointer() && !parameter.layout;
               };
               return same == nullptr || *same == kernel || std::ranges::any_of(kernel.parameters, isHelper);
           });
}

class Describer {
public:
    Describer(const Project& project, const Overlay& overlay, Bundle bundle)
        : m_project(project), m_overlay(overlay), m_bundle(std::move(bundle))
    {
    }

    /// Returns the conditions as the `types` of a request, for their encoding.
    Result<std::pair<protocol::Describe, protocol::Described>> describe(const std::vector<Define>& defines,
                                                                        const std::string& more = {})
    {
        Project project = m_project;
        project.options += more;
        std::vector<Define> own;
        Dialect dialect;
        for (const Define& define : defines) {
            if (define.name == doublePrecision) {
                dialect.extensions = define.value == "0" ? std::vector<std::string>{"cl_khr_byte_addressable_store"}
                                                         : dialect.extensions;
                continue;
            }
            if (define.value.empty())
                continue;
            own.push_back(define);
            if (Setting* setting = findNamed(project.settings, define.name))
                *setting = {define.name, define.value};
            CLDECK_TRY(project.options, withDefine(project.options, define.name, define.value));
        }
        Overlay overlay = withDefines(m_bundle.files, own, {});
        overlay.insert(m_overlay.begin(), m_overlay.end());
        CLDECK_TRY(const Bundle bundle, bundleProject(project, overlay));
        protocol::Describe conditions;
        for (const Define& define : defines)
            conditions.types.push_back(conditionOn(define.name, bundle, dialect.extensions.empty()));
        CLDECK_TRY(auto described,
                   m_language.ask(protocol::Describe{bundle.program, dialect, ownTypesOf(project)}, {}));
        // The node may guess variables, which then have their parameters' types.
        for (const Kernel& kernel : described.kernels) {
            for (const Parameter& parameter : kernel.parameters) {
                if (parameter.layout && findNamed(described.layouts, parameter.layout->name) == nullptr)
                    described.layouts.push_back(*parameter.layout);
            }
        }
        return std::pair(std::move(conditions), std::move(described));
    }

private:
    const Project& m_project;
    const Overlay& m_overlay;
    Bundle m_bundle;
    Helper m_language = Helper::languageServer();
};

} // namespace

Result<Bytes> describeForJob(const Project& project, const Overlay& overlay, bool tuning)
{
    CLDECK_TRY(Bundle bundle, bundleProject(project, overlay));
    std::string vendors;
    for (const auto& tokens : tokensOfTexts(bundle.program)) {
        for (const Token& token : tokens)
            vendors += token.inDirective && isVendorMacro(token.text) ? " -D" + std::string(token.text) + "=1" : "";
    }
    const bool isSource = bundle.program.form == ProgramForm::Source;
    Describer describer(project, overlay, std::move(bundle));
    const auto plain = isSource ? describer.describe({}) : badInput({});
    if (!plain)
        return Bytes();
    const auto differs = [&](const auto& other) {
        return other && !other->second.hasErrors &&
               (plain->second.hasErrors || !haveSameTypes(plain->second, other->second));
    };
    if (!vendors.empty() && !plain->second.hasErrors && differs(describer.describe({}, vendors)))
        return Bytes();
    std::vector<TunedDefine> candidates =
        tuning ? project.tune.value_or(TuningSpace()).defines : std::vector<TunedDefine>();
    candidates.push_back({std::string(doublePrecision), {"1", "0"}});
    std::vector<std::vector<Define>> variants = {{}};
    for (TunedDefine& define : candidates) {
        if (std::ranges::none_of(define.values, [&](const std::string& value) {
                return differs(describer.describe({{define.name, value}}));
            }))
            continue;
        if (define.name != doublePrecision)
            define.values.emplace_back(); // For the project's own value.
        if (variants.size() * define.values.size() > variantLimit)
            return badInput(
                Message::tr("The tuned defines give the kernels' types more than %1 forms.").with(variantLimit));
        for (const std::vector<Define>& earlier : std::exchange(variants, {})) {
            for (const std::string& value : define.values)
                variants.emplace_back(earlier).push_back({define.name, value});
        }
    }
    Bytes frames;
    for (const std::vector<Define>& variant : variants) {
        CLDECK_TRY(const auto described, describer.describe(variant));
        frames += protocol::encode(protocol::Request(described.first)) +
                  protocol::encode(protocol::Response(described.second));
    }
    return frames;
}

Result<protocol::Described> readShippedTypes(const fs::path& file, const Bundle& bundle, const Device& device)
{
    CLDECK_TRY(const Bytes frames, readFile(file, 256 * mebibyte));
    std::string_view rest = frames;
    const auto takePayload = [&rest]() -> Result<std::string_view> {
        CLDECK_TRY(const std::uint64_t size, rest.size() >= protocol::headerSize
                                                 ? protocol::payloadSize(rest.substr(0, protocol::headerSize))
                                                 : protocol::damaged());
        const std::string_view payload = rest.substr(protocol::headerSize, size);
        rest.remove_prefix(protocol::headerSize + payload.size());
        return payload;
    };
    const auto isMet = [&](const std::string& condition) {
        return condition ==
               conditionOn(condition.substr(0, condition.find('=')), bundle, device.hasExtension(doublePrecision));
    };
    while (!rest.empty()) {
        CLDECK_TRY(const auto request, takePayload().and_then(protocol::decodeRequest));
        CLDECK_TRY(auto response, takePayload().and_then(protocol::decodeResponse));
        const auto* conditions = std::get_if<protocol::Describe>(&request);
        auto* described = std::get_if<protocol::Described>(&response);
        if (conditions != nullptr && described != nullptr && std::ranges::all_of(conditions->types, isMet))
            return std::move(*described);
    }
    return fail(
        Fault::Driver,
        Message::tr(
            "The job has no types for this device and these defines. Name a folder with cldeck-lsp in the target."));
}

} // namespace cldeck
