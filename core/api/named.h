// Writes a row of a NameTable from the constant alone. For source files, not for headers.
#pragma once

#include "core/api/names.h"

#define NAMED(constant) (::cldeck::NamedValue{constant, #constant})
