#include "core/compiler/dialect.h"

#include "core/api/properties.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"

namespace cldeck {

Dialect dialectOf(const Device& device)
{
    const Properties& properties = device.properties;
    Dialect dialect{static_cast<std::uint32_t>(properties.number("CL_DEVICE_ADDRESS_BITS")),
                    properties.list("CL_DEVICE_EXTENSIONS"), parseOpenClVersion(properties.text("CL_DEVICE_VERSION")),
                    properties.flag("CL_DEVICE_IMAGE_SUPPORT")};
    for (const auto& feature : properties.list("CL_DEVICE_OPENCL_C_FEATURES"))
        dialect.extensions.push_back(feature.substr(0, feature.find(' ')));
    // In OpenCL C 3.0, clang refuses either of a pair without the other.
    for (const auto& [extension, feature] :
         {std::pair{"cl_khr_fp64", "__opencl_c_fp64"}, {"cl_khr_3d_image_writes", "__opencl_c_3d_image_writes"}}) {
        if (holds(dialect.extensions, extension) != holds(dialect.extensions, feature))
            dialect.extensions.emplace_back(holds(dialect.extensions, extension) ? feature : extension);
    }
    if (holds(dialect.extensions, "__opencl_c_3d_image_writes") || dialect.images)
        dialect.extensions.emplace_back("__opencl_c_images");
    std::erase_if(dialect.extensions, std::not_fn(isIdentifier));
    return dialect;
}

std::vector<std::string> semanticOptions(const Options& options)
{
    // The specification's default, which is not that of every clang.
    std::vector<std::string> arguments = {"-cl-std=CL1.2"};
    for (std::size_t index = 0; index < options.words.size(); ++index) {
        const std::string& word = options.words[index];
        const bool isWarning = word.starts_with("-W") && !contains(word, ",");
        if ((word == "-D" || word == "-U") && index + 1 < options.words.size())
            arguments.push_back(word + options.words[++index]);
        else if (word.starts_with("-D") || (word.starts_with("-U") && word.size() > 2) ||
                 word.starts_with("-cl-std=") || isWarning ||
                 holds(
                     std::array{"-w", "-cl-fast-relaxed-math", "-cl-finite-math-only", "-cl-single-precision-constant"},
                     word))
            arguments.push_back(word);
    }
    arguments.emplace_back("-Wno-unknown-warning-option");
    return arguments;
}

std::vector<std::string> dialectArguments(const Dialect& dialect, const Options& options)
{
    std::vector<std::string> arguments = {"-x", "cl", "-target", dialect.addressBits == 32 ? "spir" : "spir64",
                                          "-D__OPENCL_VERSION__=" + std::to_string(dialect.version)};
    if (dialect.images)
        arguments.emplace_back("-D__IMAGE_SUPPORT__=1");
    if (!dialect.extensions.empty()) {
        // For SPIR, clang's header would claim every extension that it knows.
        arguments.insert(arguments.end(), {"-U__SPIR__", "-Xclang", "-cl-ext=-all,+" + join(dialect.extensions, ",+")});
        const bool hasFeatures = holds(options.words, "-cl-std=CL3.0") || holds(options.words, "-cl-std=CLC++2021");
        for (const auto& extension : dialect.extensions) {
            if (hasFeatures || !extension.starts_with("__opencl_c_"))
                arguments.push_back("-D" + extension + "=1");
        }
    }
    std::ranges::move(semanticOptions(options), std::back_inserter(arguments));
    return arguments;
}

bool isCxxForOpenCl(const Options& options)
{
    return std::ranges::any_of(options.words,
                               [](const std::string& word) { return lowercase(word).starts_with("-cl-std=clc++"); });
}

bool isVendorMacro(std::string_view name)
{
    return std::ranges::any_of(std::array{"__NV", "__AMD", "__amd", "__gfx", "__GPU", "__CPU", "__INTEL", "__x86",
                                          "__SSE", "__AVX", "__aarch64", "__arm", "__SPIR", "POCL_"},
                               [name](const char* prefix) { return name.starts_with(prefix); });
}

} // namespace cldeck
