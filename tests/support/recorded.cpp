#include "tests/support/recorded.h"

#include "tests/support/suite.h"

namespace cldeck::test {

QStringList hostCommand(const QString& scenario, const QString& argument)
{
    return {Sandbox::program("test-host"), scenario, argument};
}

QStringList ffmpegCommand()
{
    return QString(
               "ffmpeg -nostdin -v error -init_hw_device opencl=o:0.0 -filter_hw_device o -f lavfi -i testsrc2=s=320x240:r=5:d=1 "
               "-vf format=yuv420p,hwupload,avgblur_opencl=3,sobel_opencl,hwdownload,format=yuv420p -f md5 -")
        .split(' ');
}

namespace {

auto record(const Sandbox& box, const QStringList& command, const QStringList& options)
{
#ifdef __SANITIZE_ADDRESS__
    // The recorder's sanitizer must start first, also in an application that has none. Its leaks are not ours.
    if (!command.value(0).startsWith(Sandbox::program(""))) {
        qputenv("LD_PRELOAD", "libasan.so.8 libstdc++.so.6");
        qputenv("LSAN_OPTIONS", "detect_leaks=0");
    }
#endif
    return box.cli(QStringList{"record", "-o", "t.cltrace"} + options + QStringList{"--"} + command, false);
}

} // namespace

Recorded::Recorded(const Sandbox& box, const QStringList& command, const QStringList& options)
    : run(record(box, command, options)), report(box.cli({"report", "t.cltrace"}))
{
    if (auto read = trace::Trace::read(box.path("t.cltrace").toStdString()))
        m_trace = std::move(*read);
}

QMap<QString, int> Recorded::counts() const
{
    QMap<QString, int> counts;
    for (const QJsonValue function : report["functions"].toArray())
        counts[function["name"].toString()] = function["count"].toInt();
    return counts;
}

trace::CallIndex Recorded::find(const QString& function, int nth) const
{
    for (trace::CallIndex call = 0; m_trace && call < m_trace->calls().size(); ++call) {
        if (apiFunction(m_trace->calls()[call].function).name == function.toStdString() && nth-- == 0)
            return call;
    }
    return trace::none;
}

QStringList Recorded::lines(const QString& function) const
{
    QStringList lines;
    for (trace::CallIndex call = find(function, 0); call != trace::none;
         call = find(function, static_cast<int>(lines.size()))) {
        const CallText text(*m_trace, call);
        lines << textOf(text.arguments() + " = " + text.result().text);
    }
    return lines;
}

QStringList Recorded::faults() const
{
    QStringList found;
    for (const QJsonValue problem : report["problems"].toArray()) {
        if (problem["severity"] != "note" && problem["kind"] != "leak")
            found << problem["kind"].toString() + ": " + problem["message"].toString();
    }
    return found;
}

QString Recorded::remarks() const
{
    return report["remarks"].toVariant().toStringList().join('\n');
}

QStringList Recorded::memory(const QString& function, int nth, int elements) const
{
    QStringList lines;
    const trace::CallIndex call = find(function, nth);
    for (const CallMemory& one : call != trace::none ? memoryOf(*m_trace, call) : std::vector<CallMemory>()) {
        const auto bytes = trace::readContents(m_trace->records(), one.snapshot);
        QString line = textOf(one.title.render()).remove(QRegularExpression("0x[0-9a-f]+")) + ":" + errorOf(bytes);
        for (std::uint64_t index = 0; bytes && std::cmp_less(index, elements); ++index)
            line += " " + textOf(formatElement(one.layout, &bytes->at(index * one.layout.size)));
        lines << line;
    }
    return lines;
}

QString Recorded::detail(const QString& function, int nth, const QString& name) const
{
    const trace::CallIndex call = find(function, nth);
    for (const Detail& section :
         call != trace::none ? detailsOf(*m_trace, call, Radix::Decimal) : std::vector<Detail>()) {
        for (const Detail& row : section.children) {
            if (textOf(row.name.render()).startsWith(name))
                return textOf(row.value.render() + (row.whole.empty() ? "" : "\n" + row.whole));
        }
    }
    return "(no such row)";
}

} // namespace cldeck::test
