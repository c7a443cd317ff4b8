#include "models/common/files.h"
#include "support/suite.h"
#include "support/test_server.h"

#include <QDirIterator>
#include <QLibraryInfo>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <set>

/// Holds every translation against the sources and the layouts.
class TranslationTest : public QObject {
    Q_OBJECT

    /// By source text and disambiguation. An entry that is not finished has no text.
    using Catalogue = QMap<std::pair<QString, QString>, QString>;

    const QDir m_root{QStringLiteral(AGENTLENS_TEST_DATA "/../..")};
    const QStringList m_layers{u"redis"_s, u"models"_s, u"views"_s, u"app"_s};
    QStringList m_faults;

    static QString contentsOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    QFileInfoList resourcesIn(const QString& folder, const QString& pattern) const
    {
        return QDir(m_root.filePath(u"resources/"_s + folder)).entryInfoList({pattern}, QDir::Files);
    }

    Catalogue readCatalogue(const QString& path)
    {
        Catalogue catalogue;
        Catalogue::key_type message;
        QString context;
        QXmlStreamReader xml(contentsOf(path));
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source") {
                message = {xml.readElementText(), {}};
                if (context != u"AgentLens")
                    m_faults += u"Use Tr::tr and include redis/text.h for: %1"_s.arg(message.first);
            } else if (xml.name() == u"comment") {
                message.second = xml.readElementText();
            } else if (xml.name() == u"translation") {
                const bool isFinished = !xml.attributes().hasAttribute(u"type"_s);
                catalogue[message] = isFinished ? xml.readElementText() : QString();
            } else if (xml.name() == u"name") {
                context = xml.readElementText();
            }
        }
        if (xml.hasError())
            m_faults += u"%1: %2"_s.arg(path, xml.errorString());
        return catalogue;
    }

    /// Placeholders, tags, accelerators, file patterns and options, in any order.
    static QStringList fixedPartsOf(const QString& text)
    {
        static const QRegularExpression fixed(
            uR"(%L?(\d\d?|n)|</?[a-z]+\d?( [^<>=]+=[^<>]*)?/?>|&[a-z]+;|&(?=\w)|;;|\*\.\w+|--[a-z][a-z-]*)"_s);
        QStringList parts;
        for (const QRegularExpressionMatch& match : fixed.globalMatch(text))
            parts += match.captured();
        parts.sort();
        parts.removeDuplicates();
        return parts;
    }

private slots:
    void cleanup()
    {
        const QStringList faults = std::exchange(m_faults, {});
        for (const QString& fault : faults)
            qWarning("%s", qUtf8Printable(fault));
        QVERIFY2(faults.isEmpty(), "Mend the text named above. See Translation in docs/development.md.");
    }

    void everyStringIsTranslated()
    {
        const QTemporaryDir folder;
        const QString extracted = folder.filePath(u"sources.ts"_s);
        tests::runTool(QLibraryInfo::path(QLibraryInfo::BinariesPath) + u"/lupdate"_s,
                       QStringList{u"-I"_s, u"."_s} + m_layers + QStringList{u"-ts"_s, extracted}, m_root.path());
        const Catalogue sources = readCatalogue(extracted);
        const QFileInfoList files = resourcesIn(u"translations"_s, u"*.ts"_s);
        QVERIFY(sources.size() > 2000 && !files.isEmpty());

        for (const QFileInfo& file : files) {
            Catalogue translations = readCatalogue(file.filePath());
            for (const Catalogue::key_type& message : sources.keys()) {
                const QString translation = translations.take(message);
                if (translation.isEmpty())
                    m_faults += u"%1 lacks: %2"_s.arg(file.fileName(), message.first);
                else if (fixedPartsOf(translation) != fixedPartsOf(message.first))
                    m_faults += u"%1 changes the placeholders or markup of: %2"_s.arg(file.fileName(), message.first);
            }
            for (const Catalogue::key_type& message : translations.keys())
                m_faults += u"%1 has what no source says: %2"_s.arg(file.fileName(), message.first);
        }
    }

    void noStringIsHiddenFromLupdate()
    {
        const QRegularExpression notLiteral(uR"(\bTr::tr\x28\s*[^\s\x22].*)"_s);
        int files = 0;
        for (const QString& layer : m_layers) {
            QDirIterator source(m_root.filePath(layer), {u"*.cpp"_s, u"*.h"_s}, QDir::Files,
                                QDirIterator::Subdirectories);
            for (; source.hasNext(); ++files) {
                if (const QRegularExpressionMatch call = notLiteral.match(contentsOf(source.next())); call.hasMatch())
                    m_faults += u"%1 translates what is no literal: %2"_s.arg(source.fileName(), call.captured());
            }
        }
        QVERIFY(files > 100);
    }

    void everyLayoutsTitlesAreTranslated()
    {
        const QFileInfoList layouts = resourcesIn(u"layouts"_s, u"*.json"_s);
        QVERIFY(!layouts.isEmpty());
        for (const QFileInfo& file : layouts) {
            const models::Value layout = models::readVersionedFile(file.filePath(), 1);
            std::set<std::string> titles{layout[layout["title"].isText() ? "title" : "name"].scalar()};
            for (const models::Value& key : layout["keys"].items())
                titles.insert(key["title"].scalar());
            titles.erase("");

            for (const QFileInfo& translation : resourcesIn(u"translations"_s, u"*.ts"_s)) {
                const QString language = translation.baseName().section(u'_', 1);
                const models::Value& translated = layout["translations"][language.toStdString()];
                for (const std::string& title : titles) {
                    if (translated[title].scalar().empty())
                        m_faults += u"%1 lacks in %2: %3"_s.arg(file.fileName(), language, toText(title));
                }
                for (const std::string& title : translated.names()) {
                    if (!titles.contains(title))
                        m_faults += u"%1 translates a title that it lacks: %2"_s.arg(file.fileName(), toText(title));
                }
            }
        }
    }
};

TEST_SUITE(TranslationTest)
#include "translation_test.moc"
