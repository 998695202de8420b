#include "tests/support/parity.h"

#include <QJsonDocument>

namespace cldeck::test {

QJsonObject reportAfter(Window& window, const char* key, const std::function<void()>& act)
{
    LastReport& last = window.shell().lastReport();
    const auto report = [&] { return QJsonDocument::fromJson(QByteArray::fromStdString(last.json())).object(); };
    last.forget();
    act();
    QCoreApplication::processEvents();
    // Another report may follow at once, as the list of jobs does after a job.
    QJsonObject wanted;
    const bool came = QTest::qWaitFor(
        [&] {
            if (const QJsonObject now = report(); now.contains(key))
                wanted = now;
            return !wanted.isEmpty() && window.isIdle();
        },
        patience);
    return came ? wanted : QJsonObject();
}

QJsonObject reportAfter(Window& window, const char* key, const char* action)
{
    return reportAfter(window, key, [&] { window.trigger(action); });
}

QStringList differences(const QJsonValue& window, const QJsonValue& cli, const QStringList& varying,
                        const QString& path)
{
    static const QRegularExpression measured(R"((_ns|_per_second|_gbps|_gflops|_giops|\.repeats|\.seconds)$)");
    QStringList lines;
    if (window.type() == cli.type() && (path.contains(measured) || varying.contains(path.section('.', -1))))
        return lines;
    if (window.isObject() && cli.isObject()) {
        QStringList keys = window.toObject().keys() + cli.toObject().keys();
        keys.removeDuplicates();
        for (const QString& key : std::as_const(keys))
            lines += differences(window[key], cli[key], varying, path + "." + key);
    } else if (window.isArray() && cli.isArray() && window.toArray().size() == cli.toArray().size()) {
        for (qsizetype index = 0; index < window.toArray().size(); ++index)
            lines += differences(window[index], cli[index], varying, QString("%1[%2]").arg(path).arg(index));
    } else if (window != cli) {
        const auto spelled = [](const QJsonValue& value) {
            return QString(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).left(300));
        };
        lines << path + ": " + spelled(window) + " in the window, but " + spelled(cli);
    }
    return lines;
}

} // namespace cldeck::test
