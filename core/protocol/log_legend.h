// What the records of a work-group's log stand for. The rewriter makes it, and the device debugger reads it.
//
// The buffer starts with LogHeaderWords uints. Then each logged work-item has `room` ulongs, of which the first tells
// how many it has asked for. A record is a ulong with its site below and its payload's bytes above, and that payload.
// With a probe, the first ulong is a ProbeCount, and the others hold the value.
#pragma once

#include "core/model/instrumentation.h"

namespace cldeck {

enum LogWord : std::uint8_t {
    LogFirstGroup, // Two words. Groups are numbered with x fastest.
    LogGroups = 2,
    LogRoom,
    LogLocalSize,   // Three words.
    LogAtomics = 7, // Counts the atomic operations that have been logged.
    LogHeaderWords
};

struct ProbeCount {
    std::uint32_t visits = 0;
    std::uint16_t scalar = 0;
    std::uint16_t width = 0;
};

/// A type as the source has it. Types refer to each other by their index in a table, which starts with void.
struct TypeEntry {
    enum class Kind : std::uint8_t { Opaque, Scalar, Pointer, Vector, Array, Struct };

    struct Field {
        std::string name;
        std::uint32_t type = 0;
        std::uint64_t offset = 0;
    };

    Kind kind = Kind::Opaque;
    std::string name = "void";
    std::uint64_t size = 0;
    Scalar scalar = Scalar::Int;
    std::uint32_t space = 0; // For a pointer: the engine's number of the address space that it points into.
    std::uint32_t element = 0;
    std::uint64_t count = 0;
    std::vector<Field> fields = {};
};

/// Where there is a generic address space, all addresses but constant ones are logged in it. A variable whose address
/// is never needed is a Register, with its number for an address.
enum LogSpace : std::uint8_t { LogPrivate, LogGlobal, LogLocal, LogConstant, LogGeneric, LogRegister };

struct LogVariable {
    enum class Home : std::uint8_t { WorkItem, WorkGroup, Function, Program }; // The last two are for constants.

    std::string name = {};
    std::uint32_t type = 0;
    LogSpace space = LogRegister;
    Home home = Home::WorkItem;
    std::uint32_t before = 0; // The previous variable in scope, or 0.
};

struct LogSite {
    enum class Kind : std::uint8_t {
        End,       // Site 0, which is what unused room reads as.
        Statement, // A statement is about to run. `variable` is the last in scope.
        Enter,     // The function `name` has been called.
        Leave,     // It has returned.
        Barrier,   // The work-item waits for its group.
        Argument,  // The address that the kernel's pointer `variable` got, as argument number `order`.
        Declare,   // `variable` has no value yet. The payload is its address, unless it is a Register.
        Value,     // The payload is the value of the Register `variable`.
        Store,     // The payload is an address, and what was written there unless that is too much.
        Atomic,    // The payload is an address, a number that orders the reads of all work-items, and what was read.
        Result     // The payload is a value that goes to no variable.
    };

    Kind kind = Kind::End;
    SourceLine line = {};
    std::string name = {};   // What gets the value, as the source writes it.
    std::uint32_t order = 0; // Of two Statements in a function, work-items take the one with the lower order first.
    std::uint32_t variable = 0;
    std::uint32_t type = 0;
    LogSpace space = LogPrivate;
    std::uint32_t components = ~0U; // A bit for each component of a vector that is assigned.
};

struct LogLegend {
    std::vector<TypeEntry> types{1};
    std::vector<LogVariable> variables{1};
    std::vector<LogSite> sites{1};
};

Bytes encodeLegend(const LogLegend& legend);
/// All indices of the result are valid.
Result<LogLegend> decodeLogLegend(std::string_view bytes);

} // namespace cldeck
