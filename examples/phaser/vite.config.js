import spritekiln from 'spritekiln/vite';

export default {plugins: [spritekiln()], build: {chunkSizeWarningLimit: 2000}};
