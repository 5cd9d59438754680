#pragma once

#include "ui/common/card.h"
#include "workers/library/entry.h"

#include <initializer_list>

namespace jetwright {

/// What an entry is, what it is for and whether it works, with its provenance folded away.
class EntryCard : public Card {
public:
    /// `buttons` stand to the right of its title.
    EntryCard(const LibraryEntry& entry, std::initializer_list<QWidget*> buttons);
};

} // namespace jetwright
