/** Opening, saving, exporting and recovering work. */
@NullMarked
package org.halfplane.ui.state.files;

import org.jspecify.annotations.NullMarked;
