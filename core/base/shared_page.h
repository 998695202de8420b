// A new file that is mapped for writing, for other processes to map too. It is locked for as long as this lives.
#pragma once

#include "core/base/files.h"

#include <memory>

namespace cldeck {

class SharedPage {
public:
    static Result<SharedPage> create(const fs::path& path, std::size_t size);
    /// For those other processes. The page stays mapped for good. Null unless the file has this size.
    static void* attach(const fs::path& path, std::size_t size);
    /// Whether the file's creator has let go of it.
    static bool isAbandoned(const fs::path& path);

    [[nodiscard]] void* bytes() const { return m_bytes.get(); }

private:
    Descriptor m_file;
    std::shared_ptr<void> m_bytes;
};

} // namespace cldeck
