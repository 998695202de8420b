// The trace format: its fields, the sample that every version must open, and files that are cut off or damaged.
#include "core/trace/calls/call_details.h"
#include "core/trace/calls/condition.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <rapidcheck.h>

namespace cldeck::test {
namespace {

using trace::Trace;

QByteArray sample()
{
    QFile file(Sandbox::sourceFile("tests/data/format1.cltrace"));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Result<std::unique_ptr<Trace>> readBytes(const Sandbox& box, const QByteArray& bytes)
{
    return Trace::read(box.write("t.cltrace", bytes).toStdString());
}

/// Everything that a view could ask of each call.
QStringList allText(const Trace& trace)
{
    QStringList lines;
    for (trace::CallIndex call = 0; call < trace.calls().size(); ++call) {
        const CallText text(trace, call);
        lines << textOf(std::string(text.values().function.name) + "(" + text.arguments() + ")");
        (void)detailsOf(trace, call, Radix::Hexadecimal);
    }
    return lines;
}

} // namespace

class TraceFormatTest : public QObject {
    Q_OBJECT
private slots:
    void fieldsSurviveTheRoundTrip()
    {
        QVERIFY(rc::check([](const std::vector<std::uint64_t>& list, const std::string& text, std::uint64_t bits,
                             std::uint8_t shift) {
            const std::uint64_t number = ~bits >> (shift % 64U);
            const trace::Packed packed =
                trace::Packed().add(number, trace::List<std::uint64_t>{list.data(), list.size()}, trace::blobOf(text));
            std::string bytes(boundOf(packed) + 8, '\0');
            put(bytes.data(), packed);
            trace::Fields fields(std::string_view(bytes).substr(0, boundOf(packed)));
            RC_ASSERT(fields.number() == number && fields.list() == list && fields.blob() == text);
            RC_ASSERT(!fields.isBroken() && fields.rest().empty());
        }));
    }

    void theReleasedFunctionsKeepTheirPlacesAndFields()
    {
        constexpr std::size_t inFormat1 = 146;
        QCryptographicHash hash(QCryptographicHash::Sha1);
        for (const ApiFunction& function : apiFunctions().first(inFormat1)) {
            QByteArray row = QByteArray(function.name.data(), std::ssize(function.name)) +
                             (function.result < Meaning::Status ? "=" : "");
            for (const ApiParameter& parameter : function.parameters())
                row += (parameter.isOutput ? ">" : " ") + QByteArray::number(static_cast<int>(parameter.wire()));
            hash.addData(row);
        }
        QCOMPARE(hash.result().toHex(), "45e76b3a91051a8df694040f89b52c91ac343e9a");
    }

    void everyFunctionOfTheHeaderIsInTheTable()
    {
        QFile header(CLDECK_OPENCL_INCLUDE "/CL/cl.h");
        QVERIFY(header.open(QIODevice::ReadOnly));
        int found = 0;
        for (const auto& match : QRegularExpression("CL_API_CALL\\s+(cl\\w+) ?\\(").globalMatch(header.readAll())) {
            QVERIFY2(std::ranges::count(apiFunctions(), match.captured(1).toStdString(), &ApiFunction::name) == 1,
                     qPrintable(match.captured(1)));
            ++found;
        }
        QVERIFY(found >= 114);
    }

    void theSampleOfFormat1OpensWhole()
    {
        const Sandbox box;
        const auto read = readBytes(box, sample());
        VERIFY_OK(read);
        const Trace& trace = **read;
        QVERIFY(conditionOf(trace).complete);
        QCOMPARE(trace.calls().size(), 22U);
        QCOMPARE(allText(trace).value(12), "clSetKernelArg(kernel#1(add), int by = -5)");
        QCOMPARE(trace.kernels().at(0).nanoseconds, 798208U);
        QVERIFY(trace.isBookmarked(10) && !trace.isBookmarked(11));
        QCOMPARE(textOf(trace.symbols().at(trace.stackOf(10).at(0)).function).left(23), "cldeck::test::Host::add");
        const CallMemory after = memoryOf(trace, 10).at(1);
        QCOMPARE(formatElement(after.layout, &trace::readContents(trace.records(), after.snapshot).value().at(12)),
                 "259");
    }

    void aCutOffTraceOpensAsFarAsItGoes()
    {
        const Sandbox box;
        const QByteArray bytes = sample();
        const QStringList whole = allText(*readBytes(box, bytes).value());
        qsizetype reached = 0;
        for (qsizetype size = 0; size < bytes.size(); size += 97) {
            const auto read = readBytes(box, bytes.left(size));
            QCOMPARE(read.has_value(), size >= qsizetype{sizeof(trace::FileHeader)});
            if (!read)
                continue;
            const QStringList calls = allText(**read);
            QVERIFY(!conditionOf(**read).complete && calls.size() >= reached);
            reached = calls.size();
            // The last may be in flight, and so without its outputs.
            QCOMPARE(calls.mid(0, std::max<qsizetype>(reached - 1, 0)),
                     whole.mid(0, std::max<qsizetype>(reached - 1, 0)));
        }
        QCOMPARE(reached, whole.size());
    }

    void aDamagedRecordIsNeverTakenForAGoodOne()
    {
        const Sandbox box;
        const QByteArray bytes = sample();
        const QStringList whole = allText(*readBytes(box, bytes).value());
        QRandomGenerator random(4);
        int noticed = 0;
        for (int round = 0; round < 1500; ++round) {
            QByteArray damaged = bytes;
            // Records are at the start of each 4 KiB, and the rest is empty.
            const int place = (random.bounded(static_cast<int>(bytes.size()) / 4096) * 4096) +
                              random.bounded(round % 2 == 0 ? 96 : 1000);
            damaged[place] = static_cast<char>(damaged[place] ^ (1 << random.bounded(8)));
            const auto read = readBytes(box, damaged);
            const QStringList calls = read ? allText(**read) : QStringList();
            if (!read || !conditionOf(**read).complete)
                ++noticed;
            else
                QVERIFY2(calls == whole, qPrintable(QString::number(place)));
        }
        QVERIFY(noticed > 500);
    }

    void whatIsNoTraceIsRefusedByName()
    {
        const Sandbox box;
        VERIFY_ERROR(readBytes(box, "kernel void k() {}"), "t.cltrace is not a trace.");
        VERIFY_ERROR(readBytes(box, sample().replace(8, 1, "\x02")), "has the trace format 2");
        VERIFY_STATUS(box.cli({"report", "t.cltrace"}), 2);
    }
};

CLDECK_SUITE(TraceFormatTest)

} // namespace cldeck::test

#include "test_trace_format.moc"
