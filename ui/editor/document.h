// One open file: its editor, the encoding that it came in, and what is wrong between it and the disk.
#pragma once

#include "core/base/encoding.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QWidget>

namespace cldeck {

class Banner;
class CodeEditor;

class Document : public QWidget {
    Q_OBJECT
public:
    /// Empty and untitled until it is loaded. `namedEncoding` is the project's, if the file is part of one.
    Document(fs::path path, std::string namedEncoding);

    /// The encodings that the menus offer. Any other of iconv's can be typed.
    static QStringList commonEncodings();

    [[nodiscard]] CodeEditor& editor() const { return *m_editor; }
    [[nodiscard]] const fs::path& path() const { return m_path; }
    [[nodiscard]] const Encoding& encoding() const { return m_encoding; }
    [[nodiscard]] const std::string& namedEncoding() const { return m_namedEncoding; }
    [[nodiscard]] bool isUntitled() const { return m_untitled; }
    [[nodiscard]] bool isModified() const;

    /// Reads the file, which can be undone. What is not text in its encoding is read-only until one is chosen.
    Result<> load();
    void restore(const DecodedText& content);
    /// Reads the file again in that encoding, unless it has edits.
    void setNamedEncoding(const std::string& name);
    /// The same for the user's choice, which is refused if the file is not valid in it.
    void chooseEncoding(const std::string& name);
    void askForEncoding();
    /// At the next save.
    void convertToUtf8();
    /// Shows the cause and returns false if it fails, or if it would overwrite someone else's changes.
    bool saveTo(const fs::path& path);

signals:
    void stateChanged();
    /// By us, or by another program whose text has then been loaded.
    void saved();
    void encodingChosen();

private:
    void reload();
    void markSaved();
    void offerEncodings();
    void noticeOutsideChange();
    void offerReload();
    [[nodiscard]] bool changedOnDisk() const;

    fs::path m_path;
    std::string m_namedEncoding; // A byte-order mark overrules it.
    Encoding m_encoding;
    Encoding m_savedEncoding;
    Message m_whyReadOnly;
    bool m_untitled = true;
    std::pair<QDateTime, qint64> m_stamp; // The file's time and size when it was last read or written.
    Banner* m_banner;
    CodeEditor* m_editor;
    QFileSystemWatcher m_watcher;
};

} // namespace cldeck
