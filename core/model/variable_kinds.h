// The kinds of variable and the keys that each has. The project file and the window both follow this table.
#pragma once

#include "core/api/names.h"
#include "core/model/project.h"

namespace cldeck {

struct KindOption {
    std::string name;
    Message label;
    NameTable choices = {}; // The first choice is the default. Without choices, the value is free text.
};

struct VariableKind {
    std::string name;
    Message label;
    std::vector<KindOption> options;
    bool hasType = true;     // False for an image, whose type follows from its format.
    bool hasContents = true; // False for a sub-buffer, whose contents are its parent's.
    bool hasElements = true; // Whether the kind has a size, and so can have an expectation.
};

/// In the order of MemoryKind.
const std::vector<VariableKind>& variableKinds();
const VariableKind& kindOf(const Variable& variable);

/// The option's text as written, or else its default. The variable's kind must have this option.
std::string optionText(const Variable& variable, const std::string& option);
/// The OpenCL constant that the text names.
std::int64_t optionValue(const Variable& variable, const std::string& option);

/// Changes the kind, and drops whatever the new one does not have.
void changeKind(Variable& variable, MemoryKind kind);

} // namespace cldeck
