#include "ui/workbench/project/recovery.h"

#include "core/base/files.h"
#include "core/formats/project_file.h"
#include "core/project/kept_project.h"
#include "ui/widgets/banner.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace cldeck {
namespace {

QDir recoveryFolder()
{
    const QDir folder(QString::fromStdString(userDataFolder() / "recovery"));
    folder.mkpath(".");
    return folder;
}

QJsonObject readCopy(const QString& file)
{
    return QJsonDocument::fromJson(
               QByteArray::fromStdString(readFile(file.toStdString(), 1024 * mebibyte).value_or("")))
        .object();
}

bool isAbandoned(const QString& file)
{
    QLockFile lock(file + ".lock");
    lock.setStaleLockTime(0);
    return lock.tryLock();
}

} // namespace

Recovery::Recovery(ProjectState& state, Documents& documents, Banner& banner, std::function<bool()> mayReplace)
    : m_state(state), m_documents(documents), m_banner(banner), m_mayReplace(std::move(mayReplace)),
      m_file(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")), m_lock(m_file + ".lock")
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(200);
    // The timer is not restarted by each edit, or steady typing would put the copy off for ever.
    const auto schedule = [this] {
        if (!m_timer.isActive())
            m_timer.start();
    };
    connect(&documents, &Documents::unsavedChanged, this, schedule);
    connect(&state, &ProjectState::changed, this, schedule);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::write);
}

void Recovery::write()
{
    QJsonArray documents;
    for (const auto& [path, content] : m_documents.unsaved()) {
        QJsonObject document{
            {"path", qs(path)}, {"charset", qs(content.encoding.name)}, {"bom", content.encoding.byteOrderMark}};
        // A JSON string cannot hold a byte that is not UTF-8.
        if (isUtf8(content.text))
            document["text"] = qs(content.text);
        else
            document["base64"] = QString::fromLatin1(QByteArray::fromStdString(content.text).toBase64());
        documents << document;
    }
    if (documents.isEmpty() && !m_state.isModified()) {
        discard();
        return;
    }
    const Project& project = m_state.project();
    QJsonObject copy{{"documents", documents}};
    if (m_state.isOpen())
        copy["opened"] = qs(project.mainFile());
    const auto edited = m_state.isModified() ? std::make_shared<const Project>(project) : nullptr;
    if (edited)
        copy["folder"] = qs(project.folder);
    if (!m_lock.isLocked())
        m_lock.tryLock();
    m_task.append(
        [copy, edited, file = m_file.toStdString()](const Task::Context&) mutable {
            if (edited)
                copy["project"] = qs(formatProject(*edited));
            return writeFileAtomically(file, QJsonDocument(copy).toJson().toStdString(), Privacy::OwnerOnly);
        },
        [this](const Result<>& written) {
            if (!written)
                m_banner.say(
                    Banner::Tone::Warning,
                    live(Message::tr("Unsaved edits would not survive a crash. %1").with(written.error().message)));
        });
}

void Recovery::discard()
{
    m_timer.stop();
    m_task.append([file = m_file](const Task::Context&) { return Result<bool>(QFile::remove(file)); },
                  [](const Result<bool>&) {});
}

void Recovery::offer()
{
    for (const QFileInfo& info : recoveryFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        const QString file = info.filePath();
        if (file == m_file || !isAbandoned(file))
            continue;
        const QJsonObject copy = readCopy(file);
        QStringList names;
        if (copy.contains("project"))
            names << QFileInfo(copy["opened"].toString()).fileName();
        for (const auto document : copy["documents"].toArray())
            names << QFileInfo(document.toObject().value("path").toString()).fileName();
        names.removeDuplicates();
        if (names.isEmpty())
            continue;
        const auto drop = [this, file] {
            QFile::remove(file);
            offer();
        };
        const auto take = [this, file] {
            if (!m_mayReplace())
                offer();
            else if (const auto restored = restore(file); !restored)
                m_banner.say(Banner::Tone::Error, live(restored.error().message));
        };
        m_banner.say(
            Banner::Tone::Warning,
            [names] {
                return tr("cldeck did not close properly. It kept the unsaved edits to %1.").arg(names.join(", "));
            },
            {{[] { return tr("Restore"); }, take}, {[] { return tr("Discard"); }, drop}});
        return;
    }
}

Result<> Recovery::restore(const QString& file)
{
    const QJsonObject copy = readCopy(file);
    for (const auto entry : copy["documents"].toArray()) {
        const QJsonObject document = entry.toObject();
        const QByteArray text = document.contains("base64")
                                    ? QByteArray::fromBase64(document["base64"].toString().toLatin1())
                                    : document["text"].toString().toUtf8();
        const Encoding encoding{document["charset"].toString().toStdString(), document["bom"].toBool()};
        m_documents.restore({document["path"].toString().toStdString(), {text.toStdString(), encoding}});
    }
    const fs::path opened = copy["opened"].toString().toStdString();
    if (copy.contains("project")) {
        CLDECK_TRY(Project project, at(file.toStdString(), parseProject(copy["project"].toString().toStdString())));
        project.file = isProjectFile(opened) ? opened : fs::path();
        project.bareSource = isProjectFile(opened) ? fs::path() : opened;
        project.folder = copy["folder"].toString().toStdString();
        m_state.open(std::move(project), true);
    } else if (!opened.empty()) {
        CLDECK_TRY(Project project, openProject(opened));
        auto kept = project.file.empty() ? keptProjectFor(project) : std::nullopt;
        m_state.open(kept ? std::move(kept->project) : std::move(project));
    }
    // The old copy is removed only after ours has been written.
    write();
    m_task.append([file, ours = m_file](
                      const Task::Context&) { return Result<bool>(QFile::exists(ours) && QFile::remove(file)); },
                  [this](const Result<bool>& removed) {
                      if (removed.value_or(false))
                          offer();
                  });
    return {};
}

} // namespace cldeck
