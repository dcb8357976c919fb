import React, {StrictMode} from 'react';
import {createRoot} from 'react-dom/client';

import {Roster} from './roster.jsx';

createRoot(/** @type {HTMLElement} */ (document.getElementById('root'))).render(
  <StrictMode>
    <Roster />
  </StrictMode>,
);
