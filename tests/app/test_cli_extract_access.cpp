// Extraction keeps access flags, and takes no read-only buffer for unchanged.
#include "core/trace/ledger/memory_history.h"
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace cldeck::test {
namespace {

/// As an older recorder left it: the launch's contents afterwards, of its first argument, become an unknown record.
void dropFirstResult(const Sandbox& box)
{
    QByteArray file = box.read("t.cltrace");
    const auto read = trace::Trace::read(box.path("t.cltrace").toStdString()).value();
    Ledger ledger(*read, Ledger::Depth::Views);
    ledger.followThrough(read->launches()[0]);
    for (const trace::Record& note : read->notesOf(read->launches()[0])) {
        const auto snapshot = note.is(trace::Code::Snapshot) ? trace::readSnapshot(note.fields) : trace::Snapshot();
        if (snapshot.after && snapshot.handle == ledger.memory().all()[0].handle)
            file[static_cast<qsizetype>(note.offset) + 1] = (31 << 1) | 1;
    }
    for (qsizetype chunk = 0; chunk < file.size(); chunk += trace::chunkAlignment) {
        if (file.mid(chunk, 4) == "CHNK")
            std::fill_n(file.begin() + chunk + offsetof(trace::ChunkHeader, checksum), 8, 0);
    }
    box.write("t.cltrace", file);
}

/// The first byte of the first buffer, as its history has it. Empty if that is unknown.
Bytes firstByteOfHistory(const Sandbox& box, bool after)
{
    const auto read = trace::Trace::read(box.path("t.cltrace").toStdString()).value();
    Ledger ledger(*read, Ledger::Depth::Views);
    ledger.followThrough(read->launches()[0]);
    const MemoryState state = stateAt(ledger, 0, read->launches()[0], after);
    return state.patches.empty() ? Bytes() : assemble(read->records(), state).value().substr(0, 1);
}

} // namespace

class CliExtractAccessTest : public QObject {
    Q_OBJECT
private slots:
    void flagsAndAChangedReadOnlyBufferAreKept()
    {
        const Sandbox box;
        VERIFY_STATUS(Recorded(box, hostCommand("flags"), {"--data"}).run, 0);
        const auto extracted = box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "x"});
        VERIFY_CONTAINS(extracted.out, "k changed fixed, which is CL_MEM_READ_ONLY");
        const QJsonValue variables = QJsonDocument::fromJson(box.read("x/launch.cldeck"))["variables"];
        QCOMPARE(variables["fixed"]["access"].toString(), "CL_MEM_READ_ONLY");
        QCOMPARE(variables["in"]["access"].toString(), "CL_MEM_READ_ONLY");
        QCOMPARE(variables["out"]["access"].toString(), "CL_MEM_WRITE_ONLY");
        QCOMPARE(box.read("x/" + variables["fixed"]["expect"]["file"].toString()).left(1), "\x09");
        QCOMPARE(firstByteOfHistory(box, true), "\x09");
        VERIFY_STATUS(box.cli({"run", "x/launch.cldeck", "--repeat", "1"}), 0);
        QCOMPARE(box.cli({"check", "x/launch.cldeck"})["findings"][0]["kind"].toString(), "forbidden-access");
    }

    void withoutTheResultNothingIsClaimed()
    {
        const Sandbox box;
        VERIFY_STATUS(Recorded(box, hostCommand("flags"), {"--data"}).run, 0);
        dropFirstResult(box);
        QCOMPARE(firstByteOfHistory(box, false), "\x01");
        QCOMPARE(firstByteOfHistory(box, true), "");
        const auto extracted = box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "x"});
        VERIFY_CONTAINS(extracted.out, "The trace lacks what fixed held afterwards");
        const QJsonValue variables = QJsonDocument::fromJson(box.read("x/launch.cldeck"))["variables"];
        QVERIFY(variables["fixed"]["expect"].isUndefined() && variables["out"]["expect"].isObject());
    }
};

CLDECK_SUITE(CliExtractAccessTest)

} // namespace cldeck::test

#include "test_cli_extract_access.moc"
