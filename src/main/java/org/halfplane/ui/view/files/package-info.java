/** The Save and Export controls, and the previews of what is exported. */
@NullMarked
package org.halfplane.ui.view.files;

import org.jspecify.annotations.NullMarked;
