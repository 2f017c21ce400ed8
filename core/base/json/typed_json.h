// Parses JSON as people type it, with comments and Windows paths.
#pragma once

#include "core/base/error.h"
#include "core/base/json/json.h"
#include "core/base/text/decoding.h"

#include <QHash>

namespace gpuready {

/// JSON that a person typed.
struct TypedJson {
    QString source; ///< The file's name, for messages.
    Json root;
    QHash<QString, int> keyLines; ///< By path, such as "stack" or "environments/0/stack".
    QString sha256;               ///< Of the file's bytes, where it came from one.
};

/// Reads one JSON object as it was meant. Stock parsers cannot: they give no line for a key, turn
/// 3.10 into 3.1 and turn "D:\new" into a line break. Here:
/// - comments and trailing commas are accepted, and true, false and null in any letter case;
/// - keys are lower-cased, and keys and strings are trimmed;
/// - a number with a fraction arrives as a string, exactly as written;
/// - a single backslash in a Windows path is a backslash;
/// - a repeated key is an error, and so are bytes that are not UTF-8 outside a comment.
[[nodiscard]] Result<TypedJson> parseTypedJson(const DecodedFile& file);

} // namespace gpuready
