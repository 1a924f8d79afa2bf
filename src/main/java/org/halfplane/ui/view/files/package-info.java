/** The Save and Export controls, and the previews of what is exported. */
@org.jspecify.annotations.NullMarked
package org.halfplane.ui.view.files;
