#include "core/api/properties.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

#include <algorithm>
#include <array>
#include <iterator>

namespace cldeck {

const std::vector<PropertySpec>& deviceProperties()
{
    static const std::vector<PropertySpec> table = [] {
        using namespace tables;
        std::vector<PropertySpec> rows;
        for (const auto part : {identityProperties, computeProperties, memoryProperties, compilerProperties,
                                arithmeticProperties, imageProperties, queueProperties, sharingProperties,
                                nvidiaProperties, amdProperties, intelProperties, embeddedProperties})
            std::ranges::move(part(), std::back_inserter(rows));
        return rows;
    }();
    return table;
}

const PropertySpec* findPropertySpec(std::string_view name)
{
    return findNamed(name.starts_with("CL_PLATFORM_") ? platformProperties() : deviceProperties(), name);
}

bool mayAsk(const PropertySpec& spec, int version, const std::vector<std::string>& extensions)
{
    const PropertyTraits& traits = spec.traits;
    const auto offered = [&extensions](std::string_view name) { return holds(extensions, name); };
    return (traits.since <= version || offered(traits.earlierWith)) && version <= traits.until &&
           (traits.extension.empty() || std::ranges::any_of(words(traits.extension), offered));
}

Message groupTitle(PropertyGroup group)
{
    const std::array titles = {
        Message::tr("General"),          Message::tr("Compute"),    Message::tr("Memory"),
        Message::tr("Compiler"),         Message::tr("Arithmetic"), Message::tr("Images"),
        Message::tr("Queues and pipes"), Message::tr("Sharing"),    Message::tr("Vendor-specific")};
    return titles.at(static_cast<std::size_t>(group));
}

int parseOpenClVersion(std::string_view text)
{
    const auto dot = text.find('.');
    if (dot == 0 || dot >= text.size() - 1 || text.empty() || !isDigit(text[dot - 1]) || !isDigit(text[dot + 1]))
        return 100;
    return ((text[dot - 1] - '0') * 100) + ((text[dot + 1] - '0') * 10);
}

} // namespace cldeck
