// Makes a kernel log the statements that some of its work-groups run, and the values that those assign.
//
// All other work-groups run the original text wherever no barrier forbids a second copy of it.
#pragma once

#include "core/protocol/log_legend.h"
#include "core/rewriter/builtin_facts.h"
#include "core/rewriter/pass.h"

namespace cldeck::rewriter {

class LogPass : public Pass {
public:
    LogPass(std::span<const Unit> units, std::optional<ProbePoint> probe) : Pass(units, true), m_probe(std::move(probe))
    {
    }

    /// The result has no units if they do not define the kernel, or if it leads to no statement on the probe's line.
    Instrumented instrument(std::string_view kernel);

private:
    // log_pass.cpp: functions and statements.
    std::string hiddenParameters(const Function& function) override;
    std::string body(const Function& function) override;
    std::string rewritten(const Node& node) override;
    std::string prelude() override;
    std::string kernelPrologue(const Function& kernel);
    /// The text may be several statements.
    std::string statement(const Node& node);
    std::string loggedStatement(const Node& node);
    std::string simpleStatement(const Node& node);
    std::string loop(const Node& node, const std::string& attribute);
    /// Chooses between the logging text and the original, if the statement can be there twice.
    std::string eitherWay(const Node& node, const std::string& attribute, const std::function<std::string()>& logging);
    std::string step(TokenIndex at, TokenIndex order);
    void addGap(const Node& node, CheckGap::Kind kind, std::string_view name = {});

    // log_values.cpp: variables, assignments and calls.
    std::uint32_t typeOf(const Type* type);
    [[nodiscard]] LogSpace spaceOf(Space space) const;
    /// Brings the variable into scope, and logs its address and any value.
    std::string declare(const Variable& variable, LogVariable::Home home);
    std::string valueOf(const Variable& variable, LogSite site);
    /// A statement that logs a record of `bytes` bytes, which `fill` writes to cldeck->to.
    std::string record(LogSite site, const std::string& bytes = "0", const std::string& fill = {});
    [[nodiscard]] LogSite siteAt(LogSite::Kind kind, TokenIndex at, Range named = {}) const;
    [[nodiscard]] std::string put(const Type& type, const std::string& value, unsigned word) const;
    /// Logs what `pointer` points to. A number's value may be given, so that it is not read back.
    std::string stored(LogSite site, const Type& type, Space space, const std::string& pointer,
                       const std::string& value = {});
    std::string storedBytes(LogSite site, Space space, const std::string& to, const std::string& from, Space fromSpace,
                            const std::string& bytes);
    /// An expression with the value of `text`, which runs `after` with that value in the variable `name`.
    std::string followed(const Node& node, const std::string& text,
                         const std::function<std::string(const std::string& name)>& after);
    std::string observed(const Node& node, Range named);
    std::string assignment(const Node& node);
    std::string call(const Node& node);
    std::string writingCall(const Node& node, const PointerUse& use);
    std::string newName() { return "cldeck_" + std::to_string(m_names++); }

    // log_probe.cpp
    static std::string probePrelude(std::uint32_t visit);
    /// Nothing, unless this is the function's first statement that starts on the probe's line.
    std::string probeBefore(const Node& statement);

    std::optional<ProbePoint> m_probe;
    std::set<const Function*> m_probed; // One macro can define several functions on the line.
    LogLegend m_legend;
    Instrumented m_result;
    std::string_view m_kernel;
    const Function* m_function = nullptr;
    std::map<const Type*, std::uint32_t> m_types;
    std::map<const Variable*, std::uint32_t> m_variables;
    std::deque<Variable> m_ids; // Functions that are shown as variables.
    std::uint32_t m_lastInScope = 0;
    unsigned m_names = 0;
    bool m_hasCopy = false; // Whether other work-groups have their own copy of what is being rewritten.
};

} // namespace cldeck::rewriter
