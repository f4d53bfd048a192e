import { i18n } from '@lingui/core';
import { keepValuesAsTyped } from '../src/i18n/keep-values';

keepValuesAsTyped(i18n);
// Outside a production build each message carries its English, so no catalogue is needed.
i18n.loadAndActivate({ locale: 'en', locales: ['en-GB'], messages: {} });
