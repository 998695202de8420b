#include "core/model/plan.h"

#include "core/base/shared_memory.h"

namespace cldeck {

std::string_view Origin::given() const
{
    return shared ? shared->view() : bytes;
}

} // namespace cldeck
