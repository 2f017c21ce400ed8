// A page with some sentences, Back, and perhaps a button that goes on.
#pragma once

#include "wizard_pages/page.h"

namespace gpuready {

class SentencesPage : public Page {
public:
    SentencesPage(const Message& heading, const std::vector<Message>& sentences,
                  const Message& action = {})
        : Page(heading), back(addButton(msg("&Back"), "back")),
          start(action.isEmpty() ? nullptr : addButton(action, "start")) {
        for (const Message& sentence : sentences) {
            addToBody({makeLabel(sentence)});
        }
        setPrimary(back); // A stray Enter must not change anything.
    }

    using Page::addWarnings;
    void addCopyable(const Message& label, const QString& text) {
        addToBody({makeCopyable(label, text, "path")});
    }

    QPushButton* const back;
    QPushButton* const start;
};

} // namespace gpuready
