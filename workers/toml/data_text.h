#pragma once

#include <QCoreApplication>
#include <QString>

namespace jetwright {

/// A data file's text for people in the program's language, or as written if there is no translation.
/// The contexts, and the keys that count as such text, are listed in translations/tools/source_texts.py.
inline QString translatedData(const char* context, const QString& text)
{
    const QString source = text.simplified();
    const QString translation = QCoreApplication::translate(context, source.toUtf8().constData());
    return translation == source ? text : translation;
}

} // namespace jetwright
