// A tab for each open document, shown when there is more than one.
#pragma once

#include "src/app/documents.h"
#include "view/widgets/panel.h"

namespace mw {

class DocumentTabs : public Panel {
public:
    DocumentTabs(wxWindow* parent, Documents& documents, ViewHost& host);

    void refresh() override;

private:
    Documents& documents_;
    ViewHost& host_;
    std::vector<MechDocument*> listed_;
    std::vector<Button*> tabs_;
};

} // namespace mw
