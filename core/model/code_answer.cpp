#include "core/model/code_answer.h"

#include "core/base/strings.h"

namespace cldeck {

std::string Signature::text() const
{
    return result + (result.empty() ? "" : " ") + name + "(" + join(parameters, ", ") + ")";
}

} // namespace cldeck
