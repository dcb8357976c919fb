// A plug-in for clang-tidy 19, which otherwise spends most of its time checking system headers and then drops what it
// found there.
#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Frontend/FrontendPluginRegistry.h>

#include <memory>
#include <string>
#include <vector>

namespace {

/// bugprone-forward-declaration-namespace compares our declarations with these. One that lies directly in
/// `extern "C"` would crash it.
void add_plain_classes(clang::Decl* declaration, std::vector<clang::Decl*>& scope) {
  if (declaration->getKind() == clang::Decl::CXXRecord && declaration->getLexicalDeclContext()->isFileContext()) {
    scope.push_back(declaration);
  } else if (llvm::isa<clang::NamespaceDecl, clang::LinkageSpecDecl>(declaration)) {
    for (clang::Decl* inner : llvm::cast<clang::DeclContext>(declaration)->decls()) add_plain_classes(inner, scope);
  }
}

class NarrowScope : public clang::ASTConsumer {
  void HandleTranslationUnit(clang::ASTContext& context) override {
    std::vector<clang::Decl*> scope;
    for (clang::Decl* declaration : context.getTranslationUnitDecl()->decls()) {
      if (context.getSourceManager().isInSystemHeader(declaration->getLocation())) {
        add_plain_classes(declaration, scope);
      } else {
        scope.push_back(declaration);
      }
    }
    context.setTraversalScope(scope);
  }
};

class SkipSystemHeaders : public clang::PluginASTAction {
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance&, llvm::StringRef) override {
    return std::make_unique<NarrowScope>();
  }
  bool ParseArgs(const clang::CompilerInstance&, const std::vector<std::string>&) override { return true; }
  ActionType getActionType() override { return AddBeforeMainAction; }
};

const clang::FrontendPluginRegistry::Add<SkipSystemHeaders> registration("skip-system-headers", "");

}  // namespace
